#include "engine/render/raster.h"

namespace holdline {
namespace {

/// Mixes two channels at a time; `weight` is of 256.
constexpr QRgb mixed(QRgb under, QRgb over, std::uint32_t weight)
{
    constexpr QRgb alternate = 0x00ff00ff;
    const QRgb low = ((under & alternate) * (256 - weight) + (over & alternate) * weight) >> 8U;
    const QRgb high = ((under >> 8U) & alternate) * (256 - weight) + ((over >> 8U) & alternate) * weight;
    return (low & alternate) | (high & ~alternate);
}

std::uint32_t weightOf(double opacity)
{
    return static_cast<std::uint32_t>(std::clamp(opacity, 0.0, 1.0) * 256);
}

void blendRun(QRgb* pixels, int count, QRgb colour, std::uint32_t weight)
{
    if (weight == 256) {
        std::fill_n(pixels, count, colour);
        return;
    }
    // Blocks of a fixed size, byte by byte, are what compilers turn into vector code at -O2.
    constexpr int blockPixels = 4;
    std::array<QRgb, blockPixels> over;
    over.fill(colour);
    std::array<std::uint16_t, blockPixels * 4> added;
    for (std::size_t index = 0; index < added.size(); ++index) {
        added[index] =
            static_cast<std::uint16_t>(reinterpret_cast<const std::uint8_t*>(over.data())[index] * weight);
    }
    const auto kept = static_cast<std::uint16_t>(256 - weight);
    for (; count >= blockPixels; count -= blockPixels, pixels += blockPixels) {
        auto* bytes = reinterpret_cast<std::uint8_t*>(pixels);
        for (std::size_t index = 0; index < added.size(); ++index) {
            bytes[index] = static_cast<std::uint16_t>(bytes[index] * kept + added[index]) >> 8U;
        }
    }
    for (; count > 0; --count, ++pixels) {
        *pixels = mixed(*pixels, colour, weight);
    }
}

/// An edge within one row: it fades over as many pixels as it travels sideways there.
struct Slope {
    double middle, softness;
    double coverageRightOf(int x) const { return std::clamp((x + 0.5 - middle) / softness + 0.5, 0.0, 1.0); }
};

void blendRow(QRgb* row, const QRect& bounds, const Slope& left, const Slope& right, const Ink& ink)
{
    const auto column = [&](double x) {
        return static_cast<int>(std::clamp<double>(x, bounds.left(), bounds.right() + 1));
    };
    const int first = column(left.middle - left.softness / 2);
    const int end = column(right.middle + right.softness / 2 + 1);
    const int solidFirst = std::min(end, column(left.middle + left.softness / 2 + 1));
    const int solidEnd = std::max(solidFirst, column(right.middle - right.softness / 2));
    const QRgb colour = ink.colour | 0xff000000;
    const auto blendFringe = [&](int from, int to) {
        for (int x = from; x < to; ++x) {
            row[x] = mixed(row[x], colour,
                           weightOf(ink.opacity * (left.coverageRightOf(x) - right.coverageRightOf(x))));
        }
    };
    blendFringe(first, solidFirst);
    blendRun(row + solidFirst, solidEnd - solidFirst, colour, weightOf(ink.opacity));
    blendFringe(solidEnd, end);
}

} // namespace

Ink Ink::towards(Colour other, double amount) const
{
    return {mixed(colour, other, weightOf(amount)), opacity};
}

QColor Ink::toQColor() const
{
    QColor result(colour);
    result.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return result;
}

Raster::Raster(QPainter& painter)
    : m_painter(painter), m_image(dynamic_cast<QImage&>(*painter.device())),
      m_scale(m_image.devicePixelRatio()), m_bounds(m_image.rect())
{
    if (painter.hasClipping()) {
        m_bounds &= painter.deviceTransform().mapRect(painter.clipBoundingRect()).toRect();
    }
}

void Raster::fillRows(Rung top, Rung bottom, bool smoothEnds) const
{
    if (top.y > bottom.y) {
        std::swap(top, bottom);
    }
    const double from = top.y * m_scale;
    const double to = bottom.y * m_scale;
    if (!(to > from) || m_bounds.isEmpty()) {
        return;
    }
    const auto rowOf = [&](double y) {
        return static_cast<int>(std::clamp<double>(y, m_bounds.top(), m_bounds.bottom() + 1));
    };
    const int end = rowOf(smoothEnds ? std::ceil(to) : std::round(to));
    // Not scanLine(): it would detach from the painter's pixels if the image were shared.
    auto* pixels = const_cast<uchar*>(m_image.constBits());
    for (int y = rowOf(smoothEnds ? from : std::round(from)); y < end; ++y) {
        const double enters = std::max(0.0, (y - from) / (to - from));
        const double leaves = std::min(1.0, (y + 1 - from) / (to - from));
        const double along = (enters + leaves) / 2;
        const auto slope = [&](double above, double below) {
            const double run = (below - above) * m_scale;
            return Slope{above * m_scale + run * along, std::max(1.0, std::abs(run) * (leaves - enters))};
        };
        Ink ink = top.ink.towards(bottom.ink.colour, along);
        ink.opacity += (bottom.ink.opacity - top.ink.opacity) * along;
        blendRow(reinterpret_cast<QRgb*>(pixels + y * m_image.bytesPerLine()), m_bounds,
                 slope(top.left, bottom.left), slope(top.right, bottom.right),
                 smoothEnds ? ink.faded(std::min(to, y + 1.0) - std::max(from, y + 0.0)) : ink);
    }
}

} // namespace holdline
