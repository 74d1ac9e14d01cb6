#pragma once

#include "engine/audio/tempo/spectra.h"

namespace holdline::tempo {

/// For each frame, from 0 to 1. A mark is right to about 20 ms, so it says which sound is on the beat, but
/// does not time it.
struct BeatOdds {
    Curve beat;
    Curve barStart;
};

/// Asks a small neural network, which hears about six seconds either side. Empty if cancelled.
std::optional<BeatOdds> hearBeats(const Spectra& spectra, const Progress& progress);

} // namespace holdline::tempo
