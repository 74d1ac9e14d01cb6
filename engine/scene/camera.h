#pragma once

#include "engine/scene/frame.h"

namespace holdline {

class Scene;

/// How far this node's band pans the camera, if it is of a kind that does.
std::optional<double> panOf(const Chart& chart, const Note& node);

/// The camera pans along panning bands, tilts towards held bands, and, in a chart that never pans, pulls back
/// to show notes outside the field.
Camera cameraAt(const Scene& scene, Seconds time);

} // namespace holdline
