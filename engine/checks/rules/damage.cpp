#include "engine/chart/band.h"
#include "engine/checks/demands.h"

namespace holdline {
namespace {

/// A stretch of the field that hurts, made of one or more damage notes.
struct Danger {
    Edges edges;
    NoteId firstNote;
};

std::vector<Danger> dangersAt(const Moment& moment)
{
    const double margin = moment.profile().damageMargin;
    std::vector<Danger> dangers;
    for (const Note* note : notesAcross(moment, isHarmful)) {
        const Edges edges{note->x + margin, note->right() - margin};
        if (edges.width() <= 0) {
            continue;
        }
        if (!dangers.empty() && edges.left <= dangers.back().edges.right + samePlace) {
            dangers.back().edges.right = std::max(dangers.back().edges.right, edges.right);
        } else {
            dangers.push_back({edges, note->id});
        }
    }
    return dangers;
}

/// The damage that leaves no safe spot between these edges, if any.
NoteId covering(const std::vector<Danger>& dangers, Edges edges)
{
    const auto after = std::ranges::upper_bound(dangers, edges.left + samePlace, {},
                                                [](const Danger& danger) { return danger.edges.left; });
    const bool covers = after != dangers.begin() && after[-1].edges.right > edges.right - samePlace;
    return covers ? after[-1].firstNote : NoteId();
}

void findDamageOnNotes(const Moment& moment, Findings& found)
{
    const std::vector<Danger> dangers = dangersAt(moment);
    if (dangers.empty()) {
        return;
    }
    for (const Note* note : moment.notes) {
        const NoteId damage = covering(dangers, {note->x, note->right()});
        if (damage && isRequired(moment.kindOf(*note))) {
            found.push_back(
                {.note = note->id,
                 .other = damage,
                 .message = translatable("Core", "Damage covers all of a note that must be hit.")});
        }
    }
    if (!judgesBands(moment.profile()) || moment.holds.size() > mostHoldsCompared) {
        return;
    }
    for (const Note* hold : moment.holds) {
        if (const NoteId damage = covering(dangers, bandEdgesAt(moment.chart, *hold, moment.tick))) {
            found.push_back({.note = damage,
                             .message = translatable("Core", "Damage covers the whole width of a hold.")});
        }
    }
}

} // namespace

extern const Check damageCheck{"damage", translatable("Core", "Damage on notes"), findDamageOnNotes};

} // namespace holdline
