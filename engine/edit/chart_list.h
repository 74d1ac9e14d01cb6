#pragma once

#include "engine/chart/chart.h"

namespace holdline {

/// A chart for the same music: the model's audio, offset, tempos, bars and bookmarks, and no notes or
/// scrolling.
Chart emptyChartTimedLike(const Chart& model, const std::shared_ptr<const Profile>& profile);

} // namespace holdline
