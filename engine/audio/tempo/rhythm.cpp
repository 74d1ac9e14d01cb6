#include "engine/audio/tempo/rhythm.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

constexpr std::size_t phraseBeats = 8;
/// In frames: from an attack to where its sound has come in.
constexpr double attackToBody = 5;

} // namespace

Rhythm& Rhythm::add(std::span<const double> beats, double from, int count)
{
    for (int step = 0; step < m_parts * count; ++step) {
        const double frame = frameOfBeat(beats, from + static_cast<double>(step) / m_parts);
        for (const Curve& voice : m_accents.voices) {
            m_values.push_back(static_cast<float>(
                std::max({valueAt(voice, frame - 1.5), valueAt(voice, frame), valueAt(voice, frame + 1.5)})));
        }
        for (const Curve& band : m_onsets.timbre) {
            m_values.push_back(static_cast<float>(2 * valueAt(band, frame + attackToBody)));
        }
    }
    return *this;
}

double Rhythm::unlikeness(const Rhythm& other) const
{
    const std::size_t beat = m_parts * (m_accents.voices.size() + m_onsets.timbre.size());
    const std::size_t length = std::min({phraseBeats * beat, m_values.size(), other.m_values.size()});
    const auto squaredGap = [](float one, float two) { return (one - two) * (one - two); };
    double sum = 0;
    int phrases = 0;
    for (std::size_t start = 0; start + length <= m_values.size();
         start += phraseBeats / 2 * beat, ++phrases) {
        const float* phrase = &m_values[start];
        float least = HUGE_VALF;
        for (std::size_t there = 0; there + length <= other.m_values.size(); there += beat) {
            least = std::min(least, std::transform_reduce(phrase, phrase + length, &other.m_values[there],
                                                          0.0F, std::plus(), squaredGap));
        }
        sum += std::log(0.002 + least / static_cast<double>(length));
    }
    return sum / phrases;
}

} // namespace holdline::tempo
