#pragma once

#include "engine/scene/scene.h"

#include <QString>

namespace holdline::test {

/// The reference for the index: the notes, bands and combo that trying every note gives.
Frame scanFrame(const Chart& chart, Seconds time, FormalTime reach);

/// Empty if the scene's frame is the scan's; otherwise what differs.
QString differenceFromScan(const Scene& scene, Seconds time, FormalTime reach = View().reach);

} // namespace holdline::test
