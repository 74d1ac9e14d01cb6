#include "engine/chart/timing.h"

#include <numeric>

namespace holdline {
namespace {

std::vector<Event> inOrder(std::vector<Event> events)
{
    std::ranges::sort(events, {}, [](const Event& event) { return std::pair(event.tick, event.id); });
    return events;
}

} // namespace

Timing::Timing(std::vector<Event> events, std::span<const ScrollGroup> groups)
    : m_events(inOrder(std::move(events))), m_byId(m_events.size()),
      m_tempo(std::make_shared<TempoMap>(m_events)), m_bars(m_events)
{
    std::iota(m_byId.begin(), m_byId.end(), 0);
    std::ranges::sort(m_byId, {}, [this](std::size_t index) { return m_events[index].id; });

    std::vector<std::vector<const Event*>> byGroup(groups.size());
    for (const Event& event : m_events) {
        if (const auto group = groupOf(event); group && *group < groups.size()) {
            byGroup[*group].push_back(&event);
        }
    }
    m_curves.reserve(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        m_curves.emplace_back(groups[group], byGroup[group], m_tempo);
    }
}

std::span<const Event> Timing::eventsBetween(Tick from, Tick to) const
{
    const auto first = std::ranges::lower_bound(m_events, from, {}, &Event::tick);
    return {first, std::ranges::upper_bound(first, m_events.end(), to, {}, &Event::tick)};
}

const Event* Timing::find(EventId id) const
{
    const auto found =
        std::ranges::lower_bound(m_byId, id, {}, [this](std::size_t index) { return m_events[index].id; });
    return found != m_byId.end() && m_events[*found].id == id ? &m_events[*found] : nullptr;
}

std::optional<GroupIndex> groupOf(const Event& event)
{
    if (const auto* speed = event.as<Speed>()) {
        return speed->group;
    }
    const auto* zoom = event.as<Zoom>();
    return zoom ? std::optional(zoom->group) : std::nullopt;
}

} // namespace holdline
