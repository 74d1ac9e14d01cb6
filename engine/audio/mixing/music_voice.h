#pragma once

#include "engine/audio/audio_buffer.h"

#include <memory>
#include <span>

namespace holdline {

/// Reads a song from one position onwards at one rate. Before and after the song it gives silence.
class MusicVoice {
public:
    virtual ~MusicVoice() = default;

    /// Fills interleaved stereo frames. The first frame ever read is the one at the starting position.
    virtual void read(std::span<float> samples) = 0;

    static std::unique_ptr<MusicVoice> create(std::shared_ptr<const AudioBuffer> music, Seconds position,
                                              double rate, bool keepPitch, int sampleRate);
};

} // namespace holdline
