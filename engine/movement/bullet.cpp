#include "engine/movement/bullet.h"

#include <cmath>
#include <numbers>

namespace holdline::movement {

Shot shoot(const Mover& mover, Offset target, double hitRadius)
{
    const int direction = mover.directions.directionOf(target);
    const std::int64_t cosine = mover.trig.cosine(direction);
    const std::int64_t sine = mover.trig.sine(direction);
    const double along = static_cast<double>(target.x * cosine + target.y * sine) / TrigTable::one;
    const double across = static_cast<double>(target.y * cosine - target.x * sine) / TrigTable::one;
    const double miss = along < 0 ? length(target) : std::abs(across);
    return {direction, std::fmax(along, 0.0), miss, miss <= hitRadius};
}

Coverage coverage(const Mover& mover, int range, double hitRadius)
{
    Coverage result;
    for (int y = -range; y <= range; ++y) {
        for (int x = -range; x <= range; ++x) {
            if (x * x + y * y > range * range) {
                continue;
            }
            ++result.cellsInRange;
            if (!shoot(mover, {x, y}, hitRadius).hits) {
                result.unhittable.push_back({x, y});
            }
        }
    }
    return result;
}

double worstMiss(std::int64_t directions, double range, Rounding rounding)
{
    const double sector = 2 * std::numbers::pi / static_cast<double>(directions);
    return range * std::sin(rounding == Rounding::Nearest ? sector / 2 : sector);
}

std::int64_t fewestDirections(double range, double hitRadius, Rounding rounding)
{
    std::int64_t directions = 4;
    while (worstMiss(directions, range, rounding) > hitRadius) {
        directions *= 2;
    }
    return directions;
}

} // namespace holdline::movement
