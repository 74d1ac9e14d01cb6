#pragma once

#include "engine/movement/trig_table.h"

namespace holdline::movement {

/// Speeds are measured over this many frames, which matters only when the remainder is carried.
constexpr int measuredFrames = 100;

/// The points a frame really covered, for an intended speed.
double realSpeed(const TrigTable& trig, int direction, int speed, Stepping stepping);

/// The share of the speed that is lost, in percent; negative where rounding gains.
double lossPercent(const TrigTable& trig, int direction, int speed, Stepping stepping);

/// The largest loss or gain over all directions, in percent.
double worstLossPercent(const TrigTable& trig, int speed, Stepping stepping);

/// The slowest speed from which no faster one loses or gains more than the limit, which must be positive.
int slowestSteadySpeed(const TrigTable& trig, double limitPercent, Stepping stepping);

} // namespace holdline::movement
