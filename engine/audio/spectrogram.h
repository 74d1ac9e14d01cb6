#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/audio/spectrum.h"

namespace holdline {

/// Lines of a spectrogram, made on demand. Pitch rises along a line on the mel scale.
class Spectrogram {
public:
    static constexpr int columns = 256;

    explicit Spectrogram(std::shared_ptr<const AudioBuffer> audio);

    /// The loudness in each column between two times: 0 for silence, 255 for loud.
    /// However far apart they are, only a few places are measured.
    void line(Seconds from, Seconds to, std::span<std::uint8_t, columns> levels);

    static double frequencyAt(double column);

private:
    std::span<const float> powerAt(Seconds time);

    std::shared_ptr<const AudioBuffer> m_audio;
    Spectrum m_spectrum;
    std::vector<float> m_mono;
    std::vector<float> m_binEdges; ///< Where each column starts, in bins.
};

} // namespace holdline
