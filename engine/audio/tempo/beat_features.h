#pragma once

#include "engine/audio/tempo/spectra.h"

namespace holdline::tempo {

/// The beat network hears the music in steps of this many frames.
constexpr int framesPerStep = 4;

/// One step: the level of each band, the rise of each, new notes, and changes of chord and of bass note.
/// None depends on the key or the volume. The network must be trained again after any change to them.
using BeatFeatures = std::array<float, 56>;

std::vector<BeatFeatures> beatFeaturesOf(const Spectra& spectra);

} // namespace holdline::tempo
