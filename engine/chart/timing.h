#pragma once

#include "engine/chart/bars.h"
#include "engine/chart/scroll_curve.h"

namespace holdline {

/// A chart's events, and all that follows from them. Never changes once built.
class Timing {
public:
    /// Events in a group that does not exist have no effect.
    Timing(std::vector<Event> events, std::span<const ScrollGroup> groups);

    /// By tick, then id.
    std::span<const Event> events() const { return m_events; }
    /// Those with from <= tick <= to.
    std::span<const Event> eventsBetween(Tick from, Tick to) const;
    const Event* find(EventId id) const;
    EventId unusedId() const { return {m_byId.empty() ? 0 : m_events[m_byId.back()].id.value + 1}; }

    const TempoMap& tempo() const { return *m_tempo; }
    const Bars& bars() const { return m_bars; }
    const ScrollCurve& curve(GroupIndex group) const { return m_curves[group]; }

private:
    std::vector<Event> m_events;
    std::vector<std::size_t> m_byId;
    std::shared_ptr<const TempoMap> m_tempo;
    Bars m_bars;
    std::vector<ScrollCurve> m_curves;
};

/// The group that a Speed or Zoom event belongs to.
std::optional<GroupIndex> groupOf(const Event& event);

} // namespace holdline
