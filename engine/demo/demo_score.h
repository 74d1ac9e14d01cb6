#pragma once

#include <array>
#include <vector>

/// What the demo's music and its chart both follow. Positions are in beats, pitches are MIDI numbers.
namespace holdline::demo {

constexpr double bpm = 128;

// Where each section starts.
constexpr int verse = 16;
constexpr int chorus = 32;
constexpr int bridge = 64;
constexpr int build = 80;
constexpr int freeze = 88;
constexpr int rewind = 92;
constexpr int finale = 96;
constexpr int lastChord = 124;
constexpr int ending = 130;

struct MelodyNote {
    double beat;
    double length;
    int pitch;
};

/// In order.
std::vector<MelodyNote> melody();

struct Chord {
    int bass;
    std::array<int, 4> pitches;
};

Chord chordAt(double beat);

} // namespace holdline::demo
