#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// What a path must earn before it does each of these.
struct PathCosts {
    double bend = 0;   ///< To change its interval by one per cent.
    double jump = 0;   ///< To change it by any amount.
    double splice = 0; ///< To have one beat of an odd length, and go on as before.
};

inline constexpr PathCosts usualCosts{.bend = 0.12, .jump = 2, .splice = 3};

struct PathRequest {
    double period = 0; ///< The usual interval. The path's may be from 0.64 to 1.56 times it.
    PathCosts costs;
    double from = 0;
    double to = 0;
    std::vector<double> pins; ///< In order, and between the two. The path has a beat on each.
};

/// The beats that earn most from the shape, less what their changes of interval cost: the best path through
/// states of (beat, last interval). All in frames. Empty if cancelled.
std::vector<double> bestPath(const BeatShape& shape, const PathRequest& request, const Progress& progress);

} // namespace holdline::tempo
