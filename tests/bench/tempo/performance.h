#pragma once

#include "tests/bench/tempo/synthesiser.h"
#include "tests/support/bent_music.h"

#include <optional>

namespace holdline::test {

constexpr int drumChannel = 9;

bool startsNote(const MidiEvent& event);
void muteChannel(MidiFile& file, int channel);

struct Playing {
    double freedom = 1; ///< 0 for a sequencer, and 1 for a band with a drummer.
    std::int64_t fromTick = 0;
};

struct Performance {
    static constexpr double seconds = 30;

    PlayedEvents events;
    std::vector<double> beats;
    std::vector<double> barStarts; ///< Empty if the file has no time signature.
};

/// Part of a MIDI piece as people might play it with no click: the tempo wanders and leans into phrases, and
/// each beat and each note is a little early or late. Empty unless the piece is written in quarter notes at
/// 70 to 200 BPM, and has enough notes.
std::optional<Performance> perform(const MidiFile& file, const Playing& playing, std::mt19937& dice);

} // namespace holdline::test
