#pragma once

#include "engine/audio/tempo/beat_follower.h"

#include <memory>

namespace holdline {

/// One steady tempo for the whole stretch.
struct TempoCandidate {
    double bpm = 0;
    Seconds beat;          ///< The audio time of an early beat: the one likeliest to start a bar.
    double confidence = 0; ///< The share of the music that it fits, less for an unlikely level.
};

/// A stretch with a tempo of its own.
struct TempoSection {
    Seconds start; ///< On one of its beats.
    double bpm = 0;
};

struct TempoEstimate {
    std::optional<FollowedMap> followed;    ///< Empty where there is no beat.
    std::vector<TempoCandidate> candidates; ///< Best first. Empty where no steady tempo comes near.
    std::vector<TempoSection> sections; ///< Empty unless the map is mostly a few different, steady tempos.
    std::optional<Seconds> drift;       ///< Without sections: where the map leaves its first tempo.
    std::shared_ptr<const BeatFollower> follower; ///< To mend the map with.
};

/// Follows the beat, at 60 to 260 BPM, in the audio between two times. A short stretch is heard with the
/// music around it. Empty if cancelled.
std::optional<TempoEstimate> detectTempo(const AudioBuffer& audio, Seconds from, Seconds to,
                                         const Progress& progress = {},
                                         Seconds tolerance = FollowRequest::usualTolerance);

} // namespace holdline
