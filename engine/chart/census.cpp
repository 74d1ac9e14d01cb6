#include "engine/chart/census.h"

namespace holdline {
namespace {

std::vector<NoteId> descendantsOf(const Chart& chart, NoteId head)
{
    std::vector<NoteId> chain{head};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const std::vector<NoteId> children = chart.childrenOf(chain[next]);
        chain.insert(chain.end(), children.begin(), children.end());
    }
    return chain;
}

} // namespace

NoteId headOf(const Chart& chart, NoteId id)
{
    for (const Note* note = chart.find(id); note && note->parent; note = chart.find(id)) {
        id = note->parent;
    }
    return id;
}

std::vector<NoteId> chainOf(const Chart& chart, NoteId id)
{
    return descendantsOf(chart, headOf(chart, id));
}

std::int64_t holdCombo(const Chart& chart, const Note& node, Tick until)
{
    const Tick step = chart.profile().holdComboStep;
    if (step == Tick(0) || !node.parent || chart.profile().styleOf(node).action != Action::Catch) {
        return 0;
    }
    const Tick start = chart.find(node.parent)->tick;
    if (start >= node.tick) {
        return 0;
    }
    // A multiple on a middle node belongs to the band before it; one on the chain's end is not inside.
    const Note* after = chart.find(chart.firstChildOf(node.id));
    while (after && after->tick == node.tick) {
        after = chart.find(chart.firstChildOf(after->id));
    }
    const Tick last = std::min(until, after ? node.tick : node.tick - Tick(1));
    return std::max<std::int64_t>(0, floorSteps(last, step) - floorSteps(start, step));
}

std::int64_t comboOf(const Chart& chart, const Note& note)
{
    return (chart.profile().kindOf(note).counted ? 1 : 0) + holdCombo(chart, note, note.tick);
}

Census takeCensus(const Chart& chart)
{
    const Profile& profile = chart.profile();
    Census census{.nodes = chart.notes().size()};
    const auto include = [&](NoteId id) {
        const Seconds time = chart.timeAt(chart.find(id)->tick);
        census.first = std::min(census.first.value_or(time), time);
        census.last = std::max(census.last.value_or(time), time);
    };
    for (const Note& note : chart.notes()) {
        census.combo += comboOf(chart, note);
        if (note.parent) {
            continue;
        }
        const NoteKind& kind = profile.kindOf(note);
        const std::vector<NoteId> chain = descendantsOf(chart, note.id);
        if (chain.size() > 1) {
            const bool isGuide = std::all_of(chain.begin() + 1, chain.end(), [&](NoteId id) {
                return profile.styleOf(*chart.find(id)).action == Action::Guide;
            });
            ++(isGuide ? census.guides : census.chains);
            if (!isGuide) {
                std::ranges::for_each(chain, include);
            }
        } else if (kind.judged && kind.fingers > 0) {
            const bool isDamage = kind.action == Action::Damage;
            ++(isDamage ? census.damage : census.singles);
            if (!isDamage || kind.counted) {
                include(note.id);
            }
        }
    }
    return census;
}

} // namespace holdline
