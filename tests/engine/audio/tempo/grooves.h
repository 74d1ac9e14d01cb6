#pragma once

#include "engine/audio/decoder.h"
#include "engine/audio/tempo/tempo_detector.h"
#include "engine/demo/synth.h"
#include "tests/support/bent_music.h"
#include "tests/support/paths.h"

namespace holdline::test {

/// One bar, in equal steps: k kick, s snare, h hi-hat, b bass note. Each string is a player.
using Groove = QStringList;

inline const Groove rock{"k.s.kks.", "hhhhhhhh"};
inline const Groove triplets{"k.ks..k.ks.k", "hhhhhhhhhhhh", "bbbbbbbbbbbb"};

inline AudioBuffer silence(double seconds)
{
    return {synth::sampleRate, std::vector<float>(2 * std::lround(seconds * synth::sampleRate))};
}

/// `timeOf` gives the time of each beat.
inline void playGroove(AudioBuffer& track, const Groove& groove, int bars,
                       const std::function<double(double)>& timeOf, int beatsPerBar = 4)
{
    const synth::Sound kick = synth::kick();
    const synth::Sound snare = synth::snare();
    const synth::Sound hat = synth::cymbal(0.02);
    for (int bar = 0; bar < bars; ++bar) {
        const synth::Sound bass = synth::tone({.decay = 0.3, .mellowing = 0.1}, 40 + bar * 5 % 12, 0.15);
        for (const QString& player : groove) {
            for (int step = 0; step < player.size(); ++step) {
                const double time = timeOf(beatsPerBar * (bar + static_cast<double>(step) / player.size()));
                switch (player[step].unicode()) {
                case 'k':
                    synth::mixInto(track, kick, time, 0.5);
                    break;
                case 's':
                    synth::mixInto(track, snare, time, 0.3);
                    break;
                case 'h':
                    synth::mixInto(track, hat, time, 0.08);
                    break;
                case 'b':
                    synth::mixInto(track, bass, time, 0.2);
                    break;
                default:
                    break;
                }
            }
        }
    }
}

inline TempoEstimate detectAll(const AudioBuffer& audio)
{
    return *detectTempo(audio, Seconds(0), audio.duration());
}

/// The F-score of a map against the true beats, within 10 ms.
inline double scoreOf(const BeatMap& map, const std::vector<double>& truth)
{
    std::vector<double> beats;
    for (const Seconds time : map.beatsBetween(Seconds(0), Seconds(truth.back() + 0.05))) {
        beats.push_back(time.value);
    }
    return beatScore(beats, truth, 0.01);
}

inline MarkedMusic playedGroove(const Groove& groove, int bars, const std::function<double(double)>& timeOf)
{
    MarkedMusic music{silence(timeOf(4 * bars)), {}};
    playGroove(music.audio, groove, bars, timeOf);
    for (int beat = 0; beat < 4 * bars; ++beat) {
        music.beats.push_back(timeOf(beat));
    }
    return music;
}

inline MarkedMusic sharedSong(const QString& name, double bpm, double beat)
{
    return steadyMusic(*decodeAudio(sharedPath("songs/" + name)).buffer, bpm, beat);
}

inline double swaying(double beat)
{
    return 0.5 + beat / 2.2 + 0.2 * (1 - std::cos(beat / 15));
}

} // namespace holdline::test
