#include "engine/movement/speed_loss.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holdline::movement {

double realSpeed(const TrigTable& trig, int direction, int speed, Stepping stepping)
{
    return length(trig.travel(direction, speed, stepping, measuredFrames)) / measuredFrames;
}

double lossPercent(const TrigTable& trig, int direction, int speed, Stepping stepping)
{
    return 100 * (speed - realSpeed(trig, direction, speed, stepping)) / speed;
}

double worstLossPercent(const TrigTable& trig, int speed, Stepping stepping)
{
    // The other octants mirror the first.
    double worst = 0;
    for (int direction = 0; direction <= trig.count() / 8; ++direction) {
        worst = std::max(worst, std::abs(lossPercent(trig, direction, speed, stepping)));
    }
    return worst;
}

int slowestSteadySpeed(const TrigTable& trig, double limitPercent, Stepping stepping)
{
    // A step is less than a point out on each axis, so every speed from this one up is within the limit.
    int speed = static_cast<int>(std::ceil(100 * std::numbers::sqrt2 / limitPercent));
    while (speed > 1 && worstLossPercent(trig, speed - 1, stepping) <= limitPercent) {
        --speed;
    }
    return speed;
}

} // namespace holdline::movement
