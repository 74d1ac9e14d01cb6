#include "engine/movement/direction_table.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace holdline::movement {

double length(Offset offset)
{
    return std::hypot(static_cast<double>(offset.x), static_cast<double>(offset.y));
}

double trueDegrees(Offset offset)
{
    double degrees =
        std::atan2(static_cast<double>(offset.y), static_cast<double>(offset.x)) * 180 / std::numbers::pi;
    // Only these offsets lie on a border between directions, where the last bit would decide.
    if (offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y)) {
        degrees = std::round(degrees);
    }
    return degrees < 0 ? degrees + 360 : degrees;
}

DirectionTable::DirectionTable(int count, int size, Rounding rounding)
    : m_count(count), m_size(size), m_rounding(rounding)
{
    const double bias = rounding == Rounding::Nearest ? 0.5 : 0;
    m_cells.reserve(size * size);
    for (int y = lowest(); y <= highest(); ++y) {
        for (int x = lowest(); x <= highest(); ++x) {
            m_cells.push_back(static_cast<int>(std::floor(trueDegrees({x, y}) * count / 360 + bias)) % count);
        }
    }
}

bool DirectionTable::contains(Offset offset) const
{
    return std::min(offset.x, offset.y) >= lowest() && std::max(offset.x, offset.y) <= highest();
}

Offset DirectionTable::cellOf(Offset offset) const
{
    while (!contains(offset)) {
        offset = {offset.x / 2, offset.y / 2};
    }
    return offset;
}

int DirectionTable::directionOf(Offset offset) const
{
    const Offset cell = cellOf(offset);
    return m_cells[(cell.y - lowest()) * m_size + cell.x - lowest()];
}

double DirectionTable::errorDegrees(Offset offset) const
{
    return std::remainder(degreesOf(directionOf(offset)) - trueDegrees(offset), 360.0);
}

double DirectionTable::worstErrorDegrees() const
{
    double worst = 0;
    for (int y = lowest(); y <= highest(); ++y) {
        for (int x = lowest(); x <= highest(); ++x) {
            worst = std::max(worst, std::abs(errorDegrees({x, y})));
        }
    }
    return worst;
}

int DirectionTable::bytes() const
{
    return m_size * m_size * (m_count <= 256 ? 1 : 2);
}

int DirectionTable::foldedBytes() const
{
    // The cells with 0 <= y <= x. An octant has at most 129 directions, so each takes one byte.
    const int side = m_size / 2 + 1;
    return side * (side + 1) / 2;
}

} // namespace holdline::movement
