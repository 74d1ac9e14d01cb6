#include "engine/audio/mixing/music_deck.h"

#include <algorithm>
#include <utility>

namespace holdline {

namespace {

/// Short enough to leave the attack of a drum at the start of a loop.
constexpr double blendSeconds = 0.003;
constexpr double fadeSeconds = 0.01;

} // namespace

MusicDeck::MusicDeck(int sampleRate)
    : m_blendSamples(AudioBuffer::channels * std::lround(blendSeconds * sampleRate)),
      m_gainStep(static_cast<float>(1 / (fadeSeconds * sampleRate)))
{
}

void MusicDeck::changeTo(std::unique_ptr<MusicVoice> voice)
{
    if (m_begun) {
        std::vector<float> outgoing(m_blendSamples);
        readBlended(outgoing);
        m_outgoing = std::move(outgoing);
        m_blended = 0;
    }
    m_voice = std::move(voice);
}

void MusicDeck::read(std::span<float> samples)
{
    if (!std::exchange(m_begun, true)) {
        m_gain = m_targetGain;
    }
    readBlended(samples);
    for (std::size_t index = 0; index < samples.size(); index += 2) {
        m_gain += std::clamp(m_targetGain - m_gain, -m_gainStep, m_gainStep);
        samples[index] *= m_gain;
        samples[index + 1] *= m_gain;
    }
}

void MusicDeck::readBlended(std::span<float> samples)
{
    if (m_voice) {
        m_voice->read(samples);
    } else {
        std::ranges::fill(samples, 0.0F);
    }
    for (std::size_t index = 0; index < samples.size() && m_blended < m_outgoing.size(); ++index) {
        const float incoming = static_cast<float>(m_blended) / static_cast<float>(m_outgoing.size());
        samples[index] = std::lerp(m_outgoing[m_blended++], samples[index], incoming);
    }
}

} // namespace holdline
