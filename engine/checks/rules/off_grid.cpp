#include "engine/checks/demands.h"
#include "engine/edit/draft.h"

namespace holdline {
namespace {

/// Formats that count in whole milliseconds leave notes and their tempo changes up to this far from their
/// lines.
constexpr Seconds roundingSlack{0.003};
/// Further from a line than this, a note was put there on purpose.
constexpr Seconds nearMiss{0.008};

/// The common grid line that this tick just misses, if it is on no line at all.
std::optional<Tick> missedLine(const Chart& chart, Tick tick)
{
    if (chart.bars().divisionOf(tick) != 0) {
        return {};
    }
    const auto isWithin = [&](int division, Seconds distance) {
        return std::abs((chart.timeAt(chart.bars().snap(tick, division)) - chart.timeAt(tick)).value) <=
               distance.value;
    };
    if (std::ranges::any_of(std::array{20, 28, 36, 64, 96},
                            [&](int division) { return isWithin(division, roundingSlack); })) {
        return {};
    }
    for (const int division : {16, 12, 32, 24}) {
        if (isWithin(division, nearMiss)) {
            return chart.bars().snap(tick, division);
        }
    }
    return {};
}

void findOffGrid(const Moment& moment, Findings& found)
{
    const std::optional<Tick> line = missedLine(moment.chart, moment.tick);
    if (!line) {
        return;
    }
    const double late = (moment.chart.timeAt(moment.tick) - moment.chart.timeAt(*line)).value * 1000;
    for (const Note* note : moment.notes) {
        // The nodes of a curve lie wherever the curve needs them.
        if (const NoteKind& kind = moment.kindOf(*note);
            isRequired(kind) && !note->parent && kind.role != Role::Middle) {
            found.push_back({.note = note->id,
                             .severity = Severity::Hint,
                             .fixable = true,
                             .message = late > 0
                                            ? translatable("Core", "This note is %1 ms after a grid line.")
                                            : translatable("Core", "This note is %1 ms before a grid line."),
                             .figure = std::round(std::abs(late))});
        }
    }
}

bool snapToLine(Draft& draft, const Finding& finding)
{
    const Chart& chart = draft.chart();
    Note note = draft.note(finding.note);
    note.tick = *missedLine(chart, note.tick);
    for (const Note& other : chart.notesFrom(note.tick)) {
        if (other.tick > note.tick) {
            break;
        }
        if (other.x < note.right() && note.x < other.right()) {
            return false;
        }
    }
    if (std::ranges::any_of(chart.childrenOf(note.id),
                            [&](NoteId id) { return chart.find(id)->tick <= note.tick; })) {
        return false;
    }
    draft.put(std::move(note));
    return true;
}

} // namespace

extern const Check offGridCheck{"off-grid", translatable("Core", "Slightly off the grid"), findOffGrid,
                                translatable("Core", "Snap to the line"), snapToLine};

} // namespace holdline
