#pragma once

#include "engine/chart/units.h"

#include <vector>

namespace holdline {

/// Sound held whole in memory, so that any position is reached at once and exactly.
struct AudioBuffer {
    static constexpr int channels = 2;

    int sampleRate = 48000;
    std::vector<float> samples; ///< Interleaved stereo; full scale is 1.

    AudioFrame frames() const { return AudioFrame(static_cast<std::int64_t>(samples.size()) / channels); }
    Seconds duration() const { return Seconds(static_cast<double>(frames().value) / sampleRate); }
};

} // namespace holdline
