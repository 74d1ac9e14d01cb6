#pragma once

#include "engine/movement/mover.h"

namespace holdline::movement {

/// A bullet fired from the origin. Lengths are in cells.
struct Shot {
    int direction = 0;
    double closestAt = 0; ///< How far it has flown when it is closest to the target.
    double miss = 0;      ///< How close that is.
    bool hits = false;
};

Shot shoot(const Mover& mover, Offset target, double hitRadius);

struct Coverage {
    int cellsInRange = 0;
    std::vector<Offset> unhittable;
};

Coverage coverage(const Mover& mover, int range, double hitRadius);

/// The bound on any miss within the range, for a table that reaches that far.
double worstMiss(std::int64_t directions, double range, Rounding rounding);

/// The least power of two, from 4, whose worst miss is within the radius, which must be positive.
std::int64_t fewestDirections(double range, double hitRadius, Rounding rounding);

} // namespace holdline::movement
