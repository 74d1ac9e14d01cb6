#pragma once

#include "engine/audio/audio_buffer.h"

namespace holdline {

/// The outline of a stretch of sound, over both channels.
struct Peak {
    float low = 0;  ///< Never above zero.
    float high = 0; ///< Never below zero.
    float rms = 0;
};

/// A pyramid of outlines, so that a waveform is drawn without reading samples, at any zoom.
class Peaks {
public:
    static constexpr int blockFrames = 16;

    explicit Peaks(const AudioBuffer& audio);

    /// Covers the blocks from the one that holds `from` up to, but without, the one that holds `to`; at least
    /// one. Reads at most two entries of each level. Outside the sound there is silence.
    Peak between(Seconds from, Seconds to) const;

    /// The greatest magnitude in the whole sound.
    float loudest() const;

private:
    struct Block {
        float low = 0;
        float high = 0;
        float energy = 0;

        void include(const Block& other);
    };

    int m_sampleRate;
    std::vector<std::vector<Block>> m_levels; ///< Each has half as many blocks as the one before.
};

} // namespace holdline
