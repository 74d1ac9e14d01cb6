#pragma once

#include "engine/movement/integer_engine.h"
#include "engine/scene/scene.h"

namespace holdline::movement {

/// What the integer engine has on screen at a moment: its latest frame, with everything on whole points and
/// each band drawn as the legs of its slide.
Frame integerFrame(const IntegerEngine& engine, const Scene& scene, Seconds time, const View& view);

} // namespace holdline::movement
