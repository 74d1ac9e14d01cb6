#include "engine/movement/trig_table.h"

#include <cmath>
#include <numbers>

namespace holdline::movement {

TrigTable::TrigTable(int count)
{
    m_sines.reserve(count);
    for (int direction = 0; direction < count; ++direction) {
        m_sines.push_back(std::lround(std::sin(2 * std::numbers::pi * direction / count) * one));
    }
}

Offset TrigTable::step(int direction, std::int64_t speed, Stepping stepping, Offset& remainder) const
{
    const auto along = [&](std::int64_t ratio, std::int64_t& left) {
        std::int64_t scaled = speed * ratio;
        if (stepping == Stepping::Round) {
            scaled += scaled < 0 ? -one / 2 : one / 2;
        } else if (stepping == Stepping::Carry) {
            scaled += left;
            left = scaled % one;
        }
        return scaled / one;
    };
    return {along(cosine(direction), remainder.x), along(sine(direction), remainder.y)};
}

Offset TrigTable::travel(int direction, std::int64_t speed, Stepping stepping, std::int64_t frames) const
{
    Offset remainder;
    if (stepping == Stepping::Carry) {
        return step(direction, speed * frames, stepping, remainder);
    }
    const Offset each = step(direction, speed, stepping, remainder);
    return {each.x * frames, each.y * frames};
}

} // namespace holdline::movement
