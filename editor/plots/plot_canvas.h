#pragma once

#include <QFont>
#include <QPicture>

namespace holdline {

class Plot;

/// The part of a Plot that QCustomPlot draws. It is abstract to keep that library's slow header out of sight.
class PlotCanvas {
public:
    /// The owner deletes it, as its child widget.
    static PlotCanvas* create(Plot* owner);
    virtual ~PlotCanvas() = default;

    /// Takes up the owner's figure, palette and font.
    virtual void rebuild() = 0;
    virtual void fillOwner() = 0;
    virtual void redraw() = 0;
    /// Magnifies about the middle of the axes, which `pan` shifts.
    virtual void setView(double zoom, QPointF pan) = 0;

    virtual QPointF pixelOf(QPointF point) const = 0;
    virtual QPointF pointOf(QPointF pixel) const = 0;
    virtual QRectF axesArea() const = 0;
    virtual QRectF mapArea() const = 0;
    virtual QFont smallFont() const = 0;
    virtual QPicture record() = 0;
};

} // namespace holdline
