#pragma once

#include "engine/audio/audio_buffer.h"

#include <span>

namespace holdline {

/// The sound around successive beats, one above the other. On a grid that fits, attacks line up in the
/// middle.
struct BeatStack {
    static constexpr int columns = 160;
    static constexpr int mostRows = 96;

    int beatsPerRow = 1;
    int rows = 0;
    std::vector<double> levels; ///< Row by row from the first beat; each row is scaled to run from 0 to 1.
};

/// A row spans `radius` either side of its beats, and averages at most four of them.
BeatStack stackBeats(const AudioBuffer& audio, std::span<const Seconds> beats, Seconds radius);

} // namespace holdline
