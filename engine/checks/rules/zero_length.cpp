#include "engine/checks/demands.h"
#include "engine/edit/draft.h"

namespace holdline {
namespace {

/// The nodes of the chain that starts here, if it goes nowhere in time or across the field. With a hidden
/// end, that is how authors get a lone start or tick, so it does not count.
std::vector<NoteId> nodesGoingNowhere(const Chart& chart, const Note& head)
{
    std::vector<NoteId> nodes = chart.childrenOf(head.id);
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const Note& node = *chart.find(nodes[next]);
        if (node.tick != head.tick || node.x != head.x || node.width != head.width ||
            !isHeld(chart.profile(), node) || !chart.profile().kindOf(node).judged) {
            return {};
        }
        const std::vector<NoteId> children = chart.childrenOf(node.id);
        nodes.insert(nodes.end(), children.begin(), children.end());
    }
    return nodes;
}

/// The plain note that asks of the player what this head does.
std::optional<KindIndex> singleLike(const Profile& profile, const Note& head)
{
    const auto traits = [](const NoteKind& kind) {
        return std::tuple(kind.action, kind.direction, kind.critical, kind.fingers, kind.visible,
                          kind.judged);
    };
    if (profile.kindOf(head).role == Role::Single) {
        return head.kind;
    }
    const auto like = std::ranges::find_if(profile.kinds, [&](const NoteKind& kind) {
        return kind.role == Role::Single && traits(kind) == traits(profile.kindOf(head));
    });
    return like == profile.kinds.end() ? std::nullopt
                                       : std::optional<KindIndex>(like - profile.kinds.begin());
}

void findZeroLengths(const Moment& moment, Findings& found)
{
    if (moment.notes.size() < 2) {
        return;
    }
    for (const Note* note : moment.notes) {
        if (!note->parent && moment.kindOf(*note).judged && !nodesGoingNowhere(moment.chart, *note).empty()) {
            found.push_back({.note = note->id,
                             .severity = judgesBands(moment.profile()) ? Severity::Warning : Severity::Hint,
                             .fixable = singleLike(moment.profile(), *note).has_value(),
                             .message = translatable("Core", "This hold ends where it starts.")});
        }
    }
}

bool makeSingle(Draft& draft, const Finding& finding)
{
    Note head = draft.note(finding.note);
    const std::vector<NoteId> nodes = nodesGoingNowhere(draft.chart(), head);
    // From the far end, so that no node has children to hand on.
    std::for_each(nodes.rbegin(), nodes.rend(), [&](NoteId id) { draft.remove(id); });
    head.kind = *singleLike(draft.profile(), head);
    draft.put(std::move(head));
    return true;
}

} // namespace

extern const Check zeroLengthCheck{"zero-length", translatable("Core", "Holds of no length"), findZeroLengths,
                                   translatable("Core", "Make it a single note"), makeSingle};

} // namespace holdline
