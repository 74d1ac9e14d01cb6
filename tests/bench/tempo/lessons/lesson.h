#pragma once

#include "engine/audio/tempo/spectra.h"
#include "tests/bench/tempo/synthesiser.h"

#include <random>

namespace holdline::test {

/// Music for the beat network to learn from. Times are in seconds.
struct Lesson {
    tempo::Spectra spectra;
    std::vector<double> beats;
    std::vector<double> barStarts; ///< Empty where they are not known.
};

inline tempo::Spectra spectraOf(const AudioBuffer& audio, Seconds length)
{
    return *tempo::measureSpectra(audio, Seconds(0), length, [](double) { return true; });
}

/// Performances of a few passages, each on one of the synthesisers, in another key and mix. Empty if the
/// notes do not follow the file's own beats.
std::vector<Lesson> midiLessons(const MidiFile& file, std::span<Synthesiser> synthesisers,
                                std::mt19937& dice);

/// The beats are model-labelled, by the search for one steady tempo, which does not use the network. Empty
/// unless that search leaves little doubt.
std::vector<Lesson> recordedLessons(const AudioBuffer& audio);

} // namespace holdline::test
