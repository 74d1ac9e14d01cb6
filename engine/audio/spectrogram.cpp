#include "engine/audio/spectrogram.h"

#include <algorithm>
#include <array>

namespace holdline {
namespace {

/// Short enough to show attacks sharply, which matters more here than telling bass notes apart.
constexpr double windowSeconds = 0.023;
constexpr int mostWindowsALine = 4;
constexpr float quietestDecibels = -72;
constexpr float loudestDecibels = -12;

} // namespace

Spectrogram::Spectrogram(std::shared_ptr<const AudioBuffer> audio)
    : m_audio(std::move(audio)), m_spectrum(1 << std::lround(std::log2(windowSeconds * m_audio->sampleRate))),
      m_mono(m_spectrum.size()), m_binEdges(columns + 1)
{
    for (int column = 0; column <= columns; ++column) {
        m_binEdges[column] =
            static_cast<float>(frequencyAt(column) * m_spectrum.size() / m_audio->sampleRate);
    }
}

double Spectrogram::frequencyAt(double column)
{
    constexpr double knee = 700;
    constexpr double highest = 15000;
    return knee * (std::pow(1 + highest / knee, column / columns) - 1);
}

std::span<const float> Spectrogram::powerAt(Seconds time)
{
    std::int64_t frame = std::llround(time.value * m_audio->sampleRate) - m_spectrum.size() / 2;
    for (float& sample : m_mono) {
        const bool inside = frame >= 0 && frame < m_audio->frames().value;
        sample = inside ? (m_audio->samples[2 * frame] + m_audio->samples[2 * frame + 1]) / 2 : 0;
        ++frame;
    }
    return m_spectrum.power(m_mono);
}

void Spectrogram::line(Seconds from, Seconds to, std::span<std::uint8_t, columns> levels)
{
    const auto windows = static_cast<int>(
        std::clamp<double>(std::ceil(2 * (to - from).value / windowSeconds), 1, mostWindowsALine));
    std::array<float, columns> loudest{};
    for (int window = 0; window < windows; ++window) {
        const std::span<const float> power = powerAt(from + (to - from) * ((window + 0.5) / windows));
        for (int column = 0;
             column < columns && m_binEdges[column + 1] + 1 < static_cast<float>(power.size()); ++column) {
            const auto bin = static_cast<int>(m_binEdges[column]);
            float value = std::lerp(power[bin], power[bin + 1], m_binEdges[column] - static_cast<float>(bin));
            for (int inner = bin + 1; static_cast<float>(inner) < m_binEdges[column + 1]; ++inner) {
                value = std::max(value, power[inner]);
            }
            loudest[column] = std::max(loudest[column], value);
        }
    }
    for (int column = 0; column < columns; ++column) {
        // Music falls off towards the treble; a tilt keeps cymbals as plain as kicks.
        const float tilt = 24.0F * static_cast<float>(column) / columns - 4;
        const float decibels = 10 * std::log10(loudest[column] + 1e-12F) + tilt;
        levels[column] = static_cast<std::uint8_t>(
            255 *
            std::clamp((decibels - quietestDecibels) / (loudestDecibels - quietestDecibels), 0.0F, 1.0F));
    }
}

} // namespace holdline
