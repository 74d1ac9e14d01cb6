#include "engine/audio/resampler.h"

#include <soxr.h>

namespace holdline {

AudioBuffer resample(const AudioBuffer& audio, int sampleRate)
{
    if (sampleRate == audio.sampleRate || audio.samples.empty()) {
        return {sampleRate, audio.samples};
    }
    const auto frames = static_cast<std::size_t>(std::llround(audio.duration().value * sampleRate));
    AudioBuffer result{sampleRate, std::vector<float>(frames * AudioBuffer::channels)};
    soxr_oneshot(audio.sampleRate, sampleRate, AudioBuffer::channels, audio.samples.data(),
                 audio.frames().value, nullptr, result.samples.data(), frames, nullptr, nullptr, nullptr,
                 nullptr);
    return result;
}

} // namespace holdline
