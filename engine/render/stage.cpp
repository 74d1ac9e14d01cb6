#include "engine/render/stage.h"

namespace holdline {
namespace {

// As parts of the picture's height.
constexpr double lineLevel = 0.85;
constexpr double farLevel = 0.02;

/// Things at the far edge are 1 / (1 + this) of their size on the line.
constexpr double perspective = 3;
constexpr double farScale = 1 / (1 + perspective);

} // namespace

Stage::Stage(QSizeF size, const Chart& chart, bool flat, const Camera& camera)
    : m_size(size), m_lanes(chart.info().lanes), m_flat(flat), m_middleLane(m_lanes / 2.0 + camera.pan)
{
    double width = std::min(size.width() * 0.84, size.height() * (flat ? 0.95 : 1.5));
    if (chart.profile().laneGame) {
        width = std::min(width, m_lanes * size.height() * (flat ? 0.13 : 0.24));
    }
    m_laneWidth = width / m_lanes / (1 + 2 * camera.pullBack);
    m_noteHeight = std::max(6.0, std::min(size.height() * 0.04, size.width() * 0.032)) * (flat ? 0.8 : 1);
}

double Stage::scaleAt(double depth) const
{
    if (m_flat) {
        return 1;
    }
    // Behind the line true perspective would leave the picture at once, so that part is squeezed to fit.
    constexpr double bottomGrowth = (1 - lineLevel) / (lineLevel - farLevel) * (1 - farScale);
    return depth < 0 ? 1 + bottomGrowth * depth / nearDepth : 1 / (1 + perspective * depth);
}

double Stage::yAt(double depth) const
{
    if (depth < 0) {
        return m_size.height() * std::lerp(lineLevel, 1.0, depth / nearDepth);
    }
    return m_size.height() *
           std::lerp(lineLevel, farLevel, m_flat ? depth : (1 - scaleAt(depth)) / (1 - farScale));
}

} // namespace holdline
