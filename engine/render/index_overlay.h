#pragma once

#include "engine/render/stage.h"
#include "engine/scene/scene.h"

class QPainter;

namespace holdline {

/// Shows the index at work on a frame: one group's buckets and window, the temporary nodes, and the counts.
void paintIndexOverlay(QPainter& painter, const Stage& stage, const Scene& scene, Seconds time,
                       const View& view, GroupIndex group);

} // namespace holdline
