#pragma once

#include "engine/chart/units.h"

#include <optional>

namespace holdline {

/// Turns the timestamps of input events, which each platform counts from an origin of its own, into
/// monotonic time. The event that was delivered soonest shows best where that origin lies.
class InputClock {
public:
    /// When an event happened that is stamped `milliseconds` and is being handled at `now`.
    Seconds timeOf(std::uint64_t milliseconds, Seconds now);

private:
    std::optional<Seconds> m_origin;
    Seconds m_lastSeen;
};

} // namespace holdline
