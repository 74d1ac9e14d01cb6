#include "engine/demo/synth.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <random>

namespace holdline::synth {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr int tableBits = 12;

struct WavePoint {
    float fundamental = 0;
    float overtones = 0;
};
using WaveTable = std::array<WavePoint, 1 << tableBits>;

/// A softened sawtooth, with few enough harmonics that the highest note does not alias.
WaveTable makeWaveTable()
{
    WaveTable table;
    for (std::size_t index = 0; index < table.size(); ++index) {
        const double phase = turn * static_cast<double>(index) / table.size();
        table[index].fundamental = static_cast<float>(std::sin(phase));
        for (int harmonic = 2; harmonic <= 12; ++harmonic) {
            table[index].overtones +=
                static_cast<float>(std::sin(harmonic * phase) / std::pow(harmonic, 1.2));
        }
    }
    return table;
}

std::size_t framesIn(double seconds)
{
    return static_cast<std::size_t>(std::llround(seconds * sampleRate));
}

float fallPerFrame(double seconds)
{
    return static_cast<float>(std::exp(-1 / (seconds * sampleRate)));
}

/// Samples a function of time.
template <class Function>
Sound sampled(double length, Function at)
{
    Sound sound(framesIn(length));
    for (std::size_t frame = 0; frame < sound.size(); ++frame) {
        sound[frame] = static_cast<float>(at(static_cast<double>(frame) / sampleRate));
    }
    return sound;
}

/// White noise without its lows; the same on every system.
class Hiss {
public:
    explicit Hiss(double lowCut) : m_follow(1 - std::exp(-turn * lowCut / sampleRate)) {}

    double next()
    {
        const double white = 2.0 * static_cast<double>(m_random()) / std::minstd_rand::max() - 1;
        m_low += m_follow * (white - m_low);
        return white - m_low;
    }

private:
    std::minstd_rand m_random;
    double m_follow;
    double m_low = 0;
};

} // namespace

Sound tone(const Instrument& instrument, int pitch, double length)
{
    static const WaveTable table = makeWaveTable();
    const auto phaseStep = [&](double cents) {
        return static_cast<std::uint32_t>(0x1p32 * 440 * std::exp2((pitch - 69 + cents / 100) / 12) /
                                          sampleRate);
    };
    const std::uint32_t upperStep = phaseStep(instrument.detune);
    const std::uint32_t lowerStep = phaseStep(-instrument.detune);
    const float levelFall = fallPerFrame(instrument.decay);
    const float brightnessFall = fallPerFrame(instrument.mellowing);
    const float attackSlope = 1.0F / static_cast<float>(framesIn(instrument.attack));
    const float releaseSlope = 1.0F / static_cast<float>(framesIn(instrument.release));

    Sound sound(framesIn(length + instrument.release));
    const auto frames = static_cast<std::uint32_t>(sound.size());
    float level = 1;
    float brightness = 1;
    for (std::uint32_t frame = 0; frame < frames; ++frame) {
        const WavePoint& upper = table[frame * upperStep >> (32 - tableBits)];
        const WavePoint& lower = table[frame * lowerStep >> (32 - tableBits)];
        const float ramp = std::min(static_cast<float>(frame) * attackSlope,
                                    static_cast<float>(frames - frame) * releaseSlope);
        // Unequal shares keep the two from ever cancelling.
        sound[frame] = level * std::min(ramp, 1.0F) *
                       (0.7F * (upper.fundamental + brightness * upper.overtones) +
                        0.3F * (lower.fundamental + brightness * lower.overtones));
        level *= levelFall;
        brightness *= brightnessFall;
    }
    return sound;
}

Sound kick()
{
    constexpr double length = 0.28;
    return sampled(length, [](double time) {
        const double cycles = 48 * time + 3.6 * (1 - std::exp(-time / 0.022));
        const double click = 0.25 * std::sin(turn * 1800 * time) * std::exp(-time / 0.003);
        return std::sin(turn * cycles) * std::pow(1 - time / length, 2) + click;
    });
}

Sound snare()
{
    return sampled(0.35, [hiss = Hiss(900)](double time) mutable {
        return 0.8 * hiss.next() * std::exp(-time / 0.055) +
               0.6 * std::sin(turn * 196 * time) * std::exp(-time / 0.035);
    });
}

Sound cymbal(double decay)
{
    return sampled(6 * decay, [hiss = Hiss(6000), decay](double time) mutable {
        return hiss.next() * std::exp(-time / decay);
    });
}

void mixInto(AudioBuffer& track, std::span<const float> sound, double time, double gain, double pan)
{
    const auto left = static_cast<float>(gain * std::sqrt(1 - pan));
    const auto right = static_cast<float>(gain * std::sqrt(1 + pan));
    std::size_t index = AudioBuffer::channels * framesIn(time);
    for (const float sample : sound) {
        if (index >= track.samples.size()) {
            break;
        }
        track.samples[index++] += left * sample;
        track.samples[index++] += right * sample;
    }
}

void addEcho(AudioBuffer& track, double delay, float feedback)
{
    const std::size_t back = AudioBuffer::channels * framesIn(delay);
    float left = 0;
    float right = 0;
    for (std::size_t index = back; index < track.samples.size(); index += AudioBuffer::channels) {
        // Each repeat is duller than the last. The tiny constant keeps silence clear of slow denormals.
        left += 0.4F * (track.samples[index - back + 1] - left) + 1e-12F;
        right += 0.4F * (track.samples[index - back] - right) + 1e-12F;
        track.samples[index] += feedback * left;
        track.samples[index + 1] += feedback * right;
    }
}

} // namespace holdline::synth
