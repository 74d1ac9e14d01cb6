#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/audio/tempo/curve.h"
#include "engine/chart/progress.h"

#include <array>
#include <optional>

namespace holdline::tempo {

/// A stretch of music through three windows: a short one for attacks, a medium one for notes, and a long one
/// for chords. The longer ones are measured less often.
struct Spectra {
    static constexpr double frameRate = 22050.0 / 128;
    static constexpr int framesPerNote = 2;
    static constexpr int framesPerChord = 8;
    static constexpr int samplesPerFrame = 4;
    static constexpr int bandCount = 21;

    using Chroma = std::array<Curve, 12>;

    std::array<Curve, bandCount> bands; ///< The loudness of each, from low to high.
    std::array<Curve, 4> notes;         ///< How much new pitches come in, from low to high.
    std::array<Curve, 3> heldNotes;     ///< The same through the long window.
    Chroma chroma;                      ///< The share of each pitch class.
    Chroma bassChroma;
    Curve low; ///< The wave itself, up to about 250 Hz, with `samplesPerFrame`.

    std::size_t size() const { return bands.front().size(); }
};

/// The stretch lies within the audio. Empty if cancelled.
std::optional<Spectra> measureSpectra(const AudioBuffer& audio, Seconds from, Seconds to,
                                      const Progress& progress);

/// How far a band's level lies above its last few frames. A low note ripples in the short window, so only
/// that is new.
Curve risesIn(CurveView level);

} // namespace holdline::tempo
