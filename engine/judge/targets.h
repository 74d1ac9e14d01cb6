#pragma once

#include "engine/chart/band.h"

#include <queue>

namespace holdline {

/// One thing that the player must do or avoid: a note, or a check that a band is still held.
struct Target {
    NoteId note; ///< For a check, the band's node.
    Tick tick;
    Seconds time;
    Edges edges; ///< Moved and widened as need be to lie within reach.
    Action action = Action::Tap;
    const NoteKind* kind = nullptr; ///< Null for a check.
    bool counted = true;
    bool isNode = false;
};

/// A chart's targets from some time on, in order. They are made as they are asked for.
class TargetQueue {
public:
    /// Bands that began before `from` have no checks.
    TargetQueue(Chart chart, Seconds from);

    const Chart& chart() const { return m_chart; }
    /// The next target, unless it lies after `until`.
    std::optional<Target> take(Seconds until);
    bool empty() const { return m_next == std::default_sentinel && m_checks.empty(); }

private:
    struct Check {
        Tick tick;
        NoteId node;
        auto operator<=>(const Check&) const = default;
    };

    std::optional<Target> takeNote();
    Target takeCheck();
    void planCheck(const Note& node, Tick after);
    bool countsInside(const Note& node) const;
    Edges withinReach(Edges edges) const;

    Chart m_chart;
    OrderedStore<Note>::Iterator m_next;
    std::priority_queue<Check, std::vector<Check>, std::greater<>> m_checks;
};

} // namespace holdline
