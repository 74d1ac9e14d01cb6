#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/chart/progress.h"

#include <optional>

namespace holdline {

struct TempoCandidate {
    double bpm = 0;
    Seconds beat;          ///< The audio time of an early beat: the one likeliest to start a bar of four.
    double confidence = 0; ///< From 0 to 1. It ranks, and is not a calibrated probability.
};

/// A stretch with a tempo of its own.
struct TempoSection {
    Seconds start; ///< On one of its beats.
    double bpm = 0;
};

struct TempoEstimate {
    std::vector<TempoCandidate> candidates; ///< Best first; empty where there is no beat.
    std::vector<TempoSection> sections;     ///< Empty unless the tempo seems to change.
    std::optional<Seconds> drift; ///< Without sections: where the music strays from the best candidate.
};

/// Finds the tempo, from 60 to 260 BPM, and the beat of the audio between two times. Empty if cancelled.
std::optional<TempoEstimate> detectTempo(const AudioBuffer& audio, Seconds from, Seconds to,
                                         const Progress& progress = {});

} // namespace holdline
