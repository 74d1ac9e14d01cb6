#pragma once

#include "engine/chart/profile.h"

#include <QImage>
#include <QPainter>

namespace holdline {

/// A colour with an opacity from 0 to 1.
struct Ink {
    Colour colour = 0;
    double opacity = 1;

    /// Part of the way to another colour.
    Ink towards(Colour other, double amount) const;
    Ink faded(double factor) const { return {colour, opacity * factor}; }
    QColor toQColor() const;
};

/// One level side of a trapezoid.
struct Rung {
    double y = 0, left = 0, right = 0;
    Ink ink;
};

/// Paints on a 32-bit image, in device-independent pixels.
///
/// Notes, bands and lanes are all trapezoids with a level top and bottom. Filling those row by row is several
/// times faster than QPainter's general antialiasing, and pieces meet without a seam.
class Raster {
public:
    /// The painter must be on a QImage. Its transform and opacity do not apply to fills; its clip's bounds
    /// do.
    explicit Raster(QPainter& painter);

    /// For text and odd shapes.
    QPainter& painter() const { return m_painter; }

    /// Smooth on all four sides. The ink blends from one rung to the other.
    void fill(const Rung& one, const Rung& other) const { fillRows(one, other, true); }
    /// Smooth on the left and right only, for pieces that meet.
    void fillPiece(const Rung& one, const Rung& other) const { fillRows(one, other, false); }

private:
    void fillRows(Rung top, Rung bottom, bool smoothEnds) const;

    QPainter& m_painter;
    QImage& m_image;
    double m_scale;
    QRect m_bounds; ///< In the image's own pixels.
};

} // namespace holdline
