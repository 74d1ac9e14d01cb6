#pragma once

#include "engine/audio/tempo/beat_phase.h"

namespace holdline::tempo {

/// The frames that split the music into stretches of one tempo each, good to a few seconds. Both ends are
/// among them.
std::vector<std::size_t> steadyStretches(const Onsets& onsets);

/// The beat, within a few seconds of `near`, on which one pulse gives way to the other.
double handOver(const Onsets& onsets, const Pulse& before, const Pulse& after, double near);

/// The first frame from which the music keeps clearly off this pulse for a while, if there is one.
std::optional<double> findDrift(const Onsets& onsets, const Pulse& pulse);

} // namespace holdline::tempo
