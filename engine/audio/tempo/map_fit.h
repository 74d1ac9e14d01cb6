#pragma once

#include "engine/audio/tempo/fewest_changes.h"
#include "engine/audio/tempo/steady_runs.h"

namespace holdline::tempo {

/// Where a map should have the beats that were played. A steady run gets one tempo, and a round one if it
/// cannot be told from that.
std::vector<BeatTarget> beatTargets(const Onsets& onsets, const PlayedBeats& played, Seconds tolerance);

/// The fewest tempo changes that meet them, in short figures and counted from the first.
std::vector<BeatMap::Change> fitChanges(std::span<const BeatTarget> targets);

} // namespace holdline::tempo
