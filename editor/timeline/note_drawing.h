#pragma once

#include "editor/timeline/timeline_view.h"
#include "engine/chart/band.h"
#include "engine/render/raster.h"

namespace holdline {

/// A note need not be in the view's chart, so these also serve for ghosts.
void paintTimelineNote(const Raster& raster, const TimelineView& view, const Note& note, double opacity = 1);
void paintTimelineBand(const Raster& raster, const TimelineView& view, Tick from, const Note& node,
                       const BandShape& shape, double opacity = 1, bool lit = false);

/// A faint note, and the band that would join it to `parent` if that is given.
void paintGhostNote(QPainter& painter, const TimelineView& view, const Note& note,
                    const Note* parent = nullptr);

} // namespace holdline
