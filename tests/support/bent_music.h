#pragma once

#include "engine/audio/audio_buffer.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <random>
#include <span>

namespace holdline::test {

/// Music, and the times at which its beats are played.
struct MarkedMusic {
    AudioBuffer audio;
    std::vector<double> beats;
};

enum class Bend : std::uint8_t {
    Drift,  ///< Wanders by about 2%, as a band with no click does.
    Steps,  ///< Three steady tempos, up to 15% apart.
    Slow,   ///< Twice slows to about 75% over 8 s, then resumes at once.
    Splice, ///< Three times gains or loses part of a beat.
};
inline constexpr std::array allBends{Bend::Drift, Bend::Steps, Bend::Slow, Bend::Splice};

/// The same on every standard library, which the standard's distributions are not.
inline double between(std::mt19937& dice, double least, double most)
{
    return least + (most - least) * static_cast<double>(dice()) / std::mt19937::max();
}

/// How fast a song is played in each millisecond of its own time.
inline std::vector<double> bentSpeeds(Bend bend, std::span<const double> beats, double seconds,
                                      std::mt19937 dice)
{
    std::vector<double> speeds(static_cast<std::size_t>(seconds * 1000) + 1, 1.0);
    const auto beatNear = [&](double part, double spread) {
        return static_cast<std::size_t>(static_cast<double>(beats.size()) *
                                        (part + between(dice, -spread, spread)));
    };
    const auto change = [&](double from, double to, const auto& speedAt) {
        for (auto ms = std::max(0L, std::lround(from * 1000)); ms < std::lround(to * 1000); ++ms) {
            speeds[ms] = speedAt(static_cast<double>(ms) / 1000, speeds[ms]);
        }
    };
    if (bend == Bend::Drift) {
        for (const auto& wave : {std::pair{47, 0.018}, {19, 0.010}, {7, 0.006}}) {
            const double period = wave.first * between(dice, 0.8, 1.2);
            const double phase = between(dice, 0, 1);
            change(0, seconds, [&](double time, double speed) {
                return speed + wave.second * std::sin(2 * std::numbers::pi * (time / period + phase));
            });
        }
    } else if (bend == Bend::Steps) {
        for (const auto& [part, sign] : {std::pair{0.33, 1}, {0.66, -1}}) {
            const double speed = 1 + sign * between(dice, 0.04, 0.075);
            change(beats[beatNear(part, 0.08)], seconds, [&](double, double) { return speed; });
        }
    } else if (bend == Bend::Slow) {
        for (const double part : {0.4, 0.8}) {
            const double end = beats[beatNear(part, 0.08)];
            const double depth = between(dice, 0.2, 0.3);
            change(end - 8, end, [&](double time, double) { return 1 - depth * (time - end + 8) / 8; });
        }
    } else {
        for (const double part : {0.25, 0.5, 0.75}) {
            const std::size_t beat = beatNear(part, 0.05);
            const double speed = std::array{0.72, 0.8, 1.25, 1.4}[dice() % 4];
            change(beats[beat], beats[beat + 1], [&](double, double) { return speed; });
        }
    }
    return speeds;
}

/// The first two minutes of a steady song, with a beat at `beat`.
inline MarkedMusic steadyMusic(AudioBuffer audio, double bpm, double beat)
{
    audio.samples.resize(
        std::min<std::size_t>(audio.samples.size(), 120 * AudioBuffer::channels * audio.sampleRate));
    MarkedMusic music{std::move(audio), {}};
    const double period = 60 / bpm;
    for (double count = std::ceil(-beat / period); beat + count * period < music.audio.duration().value;
         ++count) {
        music.beats.push_back(beat + count * period);
    }
    return music;
}

/// Plays the music as a tape would, with a speed for each millisecond of its own time.
inline MarkedMusic playedAt(const MarkedMusic& steady, std::span<const double> speeds)
{
    const AudioBuffer& audio = steady.audio;
    MarkedMusic music{{audio.sampleRate, {}}, {}};
    for (double frame = 0; frame + 1 < static_cast<double>(audio.frames().value);) {
        const double time = frame / audio.sampleRate;
        if (music.beats.size() < steady.beats.size() && time >= steady.beats[music.beats.size()]) {
            music.beats.push_back(music.audio.duration().value);
        }
        const float* before = &audio.samples[AudioBuffer::channels * static_cast<std::size_t>(frame)];
        const auto part = static_cast<float>(frame - std::floor(frame));
        for (int channel = 0; channel < AudioBuffer::channels; ++channel) {
            music.audio.samples.push_back(before[channel] +
                                          part * (before[channel + AudioBuffer::channels] - before[channel]));
        }
        frame += speeds[static_cast<std::size_t>(time * 1000)];
    }
    return music;
}

inline MarkedMusic bent(const MarkedMusic& steady, Bend bend, unsigned seed)
{
    return playedAt(steady,
                    bentSpeeds(bend, steady.beats, steady.audio.duration().value, std::mt19937(seed)));
}

/// The F-score of found beats against true ones, from 5 s on. Both are in order.
inline double beatScore(std::vector<double> found, std::vector<double> truth, double tolerance)
{
    for (std::vector<double>* beats : {&found, &truth}) {
        std::erase_if(*beats, [](double time) { return time < 5; });
    }
    const auto hits = std::ranges::count_if(truth, [&](double time) {
        const auto next = std::ranges::lower_bound(found, time - tolerance);
        return next != found.end() && *next <= time + tolerance;
    });
    return 2 * static_cast<double>(hits) / std::max(1.0, static_cast<double>(found.size() + truth.size()));
}

} // namespace holdline::test
