#pragma once

#include "engine/scene/frame.h"

#include <QPointF>
#include <QSizeF>

namespace holdline {

/// Where the field lies in a picture: turns lanes and depths into pixels. The camera's tilt is not part of
/// it.
class Stage {
public:
    Stage(QSizeF size, const Chart& chart, bool flat, const Camera& camera = {});

    QSizeF size() const { return m_size; }
    int lanes() const { return m_lanes; }
    bool isFlat() const { return m_flat; }

    /// 1 on the judgement line, and smaller further away.
    double scaleAt(double depth) const;
    double yAt(double depth) const;
    double xAt(double lane, double depth) const
    {
        return m_size.width() / 2 + (lane - m_middleLane) * laneWidthAt(depth);
    }
    double laneWidthAt(double depth) const { return m_laneWidth * scaleAt(depth); }
    /// How far a lane's edge moves to the right for each pixel down.
    double leanOf(double lane) const { return (xAt(lane, 0) - xAt(lane, 1)) / (yAt(0) - yAt(1)); }
    /// The lane under a point of the judgement line.
    double laneAt(double x) const { return m_middleLane + (x - m_size.width() / 2) / m_laneWidth; }
    /// A note's height on the judgement line.
    double noteHeight() const { return m_noteHeight; }

private:
    QSizeF m_size;
    int m_lanes;
    bool m_flat;
    double m_middleLane;
    double m_laneWidth;
    double m_noteHeight;
};

} // namespace holdline
