#pragma once

#include "editor/timeline/timeline_view.h"

#include <functional>

class QPainter;

namespace holdline {

/// From back to front.
enum class LayerDepth : std::uint8_t { Backdrop, Grid, Ranges, Notes, Marks };

/// Paints one thing on the timeline. The painter is on a 32-bit QImage, and its state is restored afterwards.
/// Its cost must follow what is in view, not the size of the chart.
using TimelineLayer = std::function<void(QPainter&, const TimelineView&)>;

} // namespace holdline
