#include "engine/demo/demo_score.h"
#include "engine/demo/demo_song.h"
#include "engine/demo/synth.h"

#include <algorithm>

namespace holdline {
namespace {

using namespace demo;

constexpr double beatSeconds = 60 / bpm;

constexpr synth::Instrument padVoice{
    .attack = 0.2, .decay = 4, .release = 0.3, .mellowing = 1.6, .detune = 8};
constexpr synth::Instrument pluckVoice{.decay = 0.14, .mellowing = 0.07, .detune = 4};
constexpr synth::Instrument leadVoice{.decay = 1.2, .release = 0.09, .mellowing = 0.35, .detune = 6};
constexpr synth::Instrument bassVoice{.attack = 0.004, .decay = 0.7, .release = 0.02, .mellowing = 0.16};

bool inChorus(double beat)
{
    return (beat >= chorus && beat < bridge) || (beat >= finale && beat < lastChord);
}

/// Whether drums and bass play.
bool inGroove(double beat)
{
    return inChorus(beat) || (beat >= verse && beat < chorus) || (beat >= build && beat < freeze);
}

/// Whether the band has stopped for the freeze and the rewind.
bool inBreak(double beat)
{
    return beat >= freeze && beat < finale;
}

class Band {
public:
    AudioBuffer perform()
    {
        playChords();
        playMelody();
        synth::addEcho(m_track, 0.75 * beatSeconds, 0.33F);
        playBass();
        playDrums();
        playBreak();
        master();
        return std::move(m_track);
    }

private:
    void play(const synth::Sound& sound, double beat, double gain, double pan = 0)
    {
        synth::mixInto(m_track, sound, beat * beatSeconds, gain, pan);
    }

    static synth::Sound tone(const synth::Instrument& voice, int pitch, double beats)
    {
        return synth::tone(voice, pitch, beats * beatSeconds);
    }

    void playChords()
    {
        for (int beat = 0; beat <= lastChord; beat += 4) {
            if (inBreak(beat)) {
                continue;
            }
            const Chord chord = chordAt(beat);
            double pan = 0.7;
            for (const int pitch : chord.pitches) {
                play(tone(padVoice, pitch, beat == lastChord ? 5 : 4), beat, 0.045, pan = -pan);
            }
            constexpr std::array arpeggio{0, 2, 1, 3, 2, 0, 3, 1};
            const int steps = inChorus(beat) ? 16 : 8;
            for (int step = 0; step < steps; ++step) {
                play(tone(pluckVoice, chord.pitches[arpeggio[step % 8]] + 12, 0.5), beat + 4.0 * step / steps,
                     (inGroove(beat) ? 0.05 : 0.1) * (step % 2 == 0 ? 1 : 0.7), pan = -pan);
            }
        }
    }

    void playMelody()
    {
        for (const MelodyNote& note : melody()) {
            play(tone(leadVoice, note.pitch, 0.9 * note.length), note.beat, 0.17, -0.15);
            if (inChorus(note.beat)) {
                play(tone(leadVoice, note.pitch - 12, 0.9 * note.length), note.beat, 0.09, 0.3);
            }
        }
    }

    void playBass()
    {
        for (int eighth = 0; eighth < 2 * lastChord; ++eighth) {
            const double beat = eighth / 2.0;
            if (inGroove(beat)) {
                const int leap = inChorus(beat) && eighth % 4 == 3 ? 12 : 0;
                play(tone(bassVoice, chordAt(beat).bass + leap, 0.42), beat, eighth % 2 == 0 ? 0.12 : 0.2);
            }
        }
    }

    void playDrums()
    {
        const synth::Sound closedHat = synth::cymbal(0.015);
        const synth::Sound openHat = synth::cymbal(0.06);
        for (int beat = verse / 2; beat < lastChord; ++beat) {
            if (inGroove(beat)) {
                play(m_kick, beat, 0.5);
                play(inChorus(beat) ? openHat : closedHat, beat + 0.5, 0.12, 0.3);
                if (beat % 2 == 1) {
                    play(m_snare, beat, 0.24);
                }
            }
            if (!inBreak(beat)) {
                play(closedHat, beat, 0.1, -0.3);
            }
        }
        for (const int start : {chorus, freeze, finale + 16}) {
            for (int step = 0; step < 8; ++step) {
                play(m_snare, start - 2 + step / 4.0, 0.06 + 0.015 * step);
            }
        }
        for (const int beat : {verse, chorus, chorus + 16, bridge, finale, finale + 16, lastChord}) {
            play(m_crash, beat, 0.14, -0.2);
        }
    }

    /// A chord struck by the whole band.
    static synth::Sound stab(double beat, double beats)
    {
        const Chord chord = chordAt(beat);
        synth::Sound sound = tone(leadVoice, chord.bass, beats);
        for (const int pitch : chord.pitches) {
            std::ranges::transform(sound, tone(leadVoice, pitch + 12, beats), sound.begin(),
                                   [](float sum, float sample) { return sum + 0.5F * sample; });
        }
        return sound;
    }

    /// Stabs with silence between them, and then a chord and a cymbal played backwards.
    void playBreak()
    {
        for (const int beat : {freeze, freeze + 2, rewind, lastChord}) {
            play(stab(beat, beat == lastChord ? 4 : 0.5), beat, 0.16);
            play(m_kick, beat, 0.5);
            play(m_snare, beat, 0.2);
        }
        for (synth::Sound sound : {stab(rewind, 3), m_crash}) {
            const double beats = static_cast<double>(sound.size()) / synth::sampleRate / beatSeconds;
            std::ranges::reverse(sound);
            play(sound, finale - beats, 0.1);
        }
    }

    /// Rounds off the peaks, leaves room for hit sounds, and fades the tail.
    void master()
    {
        auto remaining = static_cast<std::int64_t>(m_track.samples.size());
        for (float& sample : m_track.samples) {
            const float fade = std::min(1.0F, static_cast<float>(remaining--) / (2 * synth::sampleRate));
            sample = 0.85F * fade * sample / std::sqrt(1 + sample * sample);
        }
    }

    AudioBuffer m_track{synth::sampleRate, std::vector<float>(AudioBuffer::channels* std::llround(
                                               ending* beatSeconds* synth::sampleRate))};
    synth::Sound m_kick = synth::kick();
    synth::Sound m_snare = synth::snare();
    synth::Sound m_crash = synth::cymbal(0.4);
};

} // namespace

AudioBuffer demoMusic()
{
    return Band().perform();
}

} // namespace holdline
