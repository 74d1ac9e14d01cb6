#include "engine/clock/input_clock.h"

#include <algorithm>

namespace holdline {

namespace {

/// The two clocks may run apart by this much, so an old estimate of the origin slowly gives way.
constexpr double inputClockDrift = 100e-6;
/// No event waits this long: the counter has wrapped, or the machine has slept.
constexpr Seconds longestDelivery{5};

} // namespace

Seconds InputClock::timeOf(std::uint64_t milliseconds, Seconds now)
{
    const Seconds stamp(static_cast<double>(milliseconds) / 1000);
    const Seconds latestOrigin = now - stamp;
    if (m_origin && latestOrigin - *m_origin < longestDelivery) {
        m_origin = std::min(latestOrigin, *m_origin + (now - m_lastSeen) * inputClockDrift);
    } else {
        m_origin = latestOrigin;
    }
    m_lastSeen = now;
    return *m_origin + stamp;
}

} // namespace holdline
