#include "engine/clock/device_follower.h"

#include <algorithm>

namespace holdline {

namespace {

/// How errors are averaged and worked off.
struct Correction {
    Seconds averaging;
    Seconds jumpBeyond;
    Seconds timeConstant;
};

// A device's first positions are rough, so the clock follows them closely before it trusts its own pace.
constexpr Seconds settlingTime{0.6};
constexpr Correction settling{Seconds(0.03), Seconds(0.004), Seconds(0.2)};
constexpr Correction settled{Seconds(0.25), Seconds(0.025), Seconds(1.0)};

/// The eye does not notice scrolling that is this much too fast or slow.
constexpr double greatestSlew = 0.01;

} // namespace

void DeviceFollower::observe(PlayClock& clock, Seconds now, Seconds played)
{
    if (m_anchored) {
        m_errorSum += played - clock.played(now);
        ++m_errorCount;
        const Correction& correction = now - m_anchoredAt < settlingTime ? settling : settled;
        if (now - m_averagingSince < correction.averaging) {
            return;
        }
        const Seconds error = m_errorSum / m_errorCount;
        if (std::abs(error.value) > settled.jumpBeyond.value) {
            clock.anchor(now, played);
            m_anchoredAt = now;
        } else if (std::abs(error.value) > correction.jumpBeyond.value) {
            clock.anchor(now, clock.played(now) + error);
        } else {
            clock.slew(now, 1 + std::clamp(error / correction.timeConstant, -greatestSlew, greatestSlew));
        }
    } else {
        clock.anchor(now, played);
        m_anchored = true;
        m_anchoredAt = now;
    }
    m_averagingSince = now;
    m_errorSum = {};
    m_errorCount = 0;
}

} // namespace holdline
