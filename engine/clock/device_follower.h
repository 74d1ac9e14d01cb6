#pragma once

#include "engine/clock/play_clock.h"

namespace holdline {

/// Keeps a clock with a sound device whose reported position starts late, jitters and drifts.
class DeviceFollower {
public:
    /// After a start or an underrun: the next position is taken as it is.
    void loseAnchor() { m_anchored = false; }

    /// `played` is the device's stream time at `now`.
    void observe(PlayClock& clock, Seconds now, Seconds played);

private:
    bool m_anchored = false;
    Seconds m_anchoredAt;
    Seconds m_averagingSince;
    Seconds m_errorSum;
    int m_errorCount = 0;
};

} // namespace holdline
