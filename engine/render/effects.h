#pragma once

#include "engine/render/raster.h"
#include "engine/render/stage.h"

namespace holdline {

/// Beams and sparks where notes were just hit and where bands are held. They follow from the frame alone.
void paintHitEffects(const Raster& raster, const Stage& stage, const Profile& profile, const Frame& frame);

void paintCombo(QPainter& painter, const Stage& stage, const Frame& frame);

} // namespace holdline
