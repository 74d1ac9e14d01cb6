#pragma once

#include "engine/audio/tempo/steady_runs.h"

namespace holdline::tempo {

/// Moves each run to where its attacks line up most sharply: some players wander around the click, but others
/// keep to it. Runs of nearly one tempo get the same one, and a round one if it fits about as well.
void layOnTheClick(const Onsets& onsets, const PlayedBeats& played, std::span<SteadyRun> runs);

} // namespace holdline::tempo
