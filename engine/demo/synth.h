#pragma once

#include "engine/audio/audio_buffer.h"

#include <span>

/// A small synthesiser for the demo. Times are in seconds.
namespace holdline::synth {

constexpr int sampleRate = 44100;

/// Mono.
using Sound = std::vector<float>;

/// Two slightly detuned oscillators whose overtones die away as a note goes on.
struct Instrument {
    double attack = 0.002;
    double decay = 1;      ///< In which the level falls to 1/e.
    double release = 0.05; ///< Added to the note's length.
    double mellowing = 1;  ///< In which the overtones fall to 1/e.
    double detune = 0;     ///< In cents.
};

Sound tone(const Instrument& instrument, int pitch, double length);
Sound kick();
Sound snare();
/// A hi-hat if the decay is short.
Sound cymbal(double decay);

/// Adds a sound to a track; `pan` runs from -1 at the left to 1.
void mixInto(AudioBuffer& track, std::span<const float> sound, double time, double gain, double pan = 0);

/// Repeats that fade, bouncing from side to side.
void addEcho(AudioBuffer& track, double delay, float feedback);

} // namespace holdline::synth
