#pragma once

#include "engine/audio/tempo/played_beats.h"

namespace holdline::tempo {

/// Beats that were played to a click, from `first` to `last` inclusive.
struct SteadyRun {
    std::size_t first = 0;
    std::size_t last = 0;
    double origin = 0; ///< The frame that beat 0 would have at this tempo.
    double period = 0;

    double frameOf(std::size_t beat) const { return origin + period * static_cast<double>(beat); }
};

/// In frames: how far these players may stray from a click.
double wanderOf(const PlayedBeats& played);

/// In order. Two may share a beat, but no more. A passage in a long run may stray by some 25 ms, since
/// players wander around a click, and soft instruments sound late.
std::vector<SteadyRun> findSteadyRuns(const PlayedBeats& played);

} // namespace holdline::tempo
