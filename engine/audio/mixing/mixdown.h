#pragma once

#include "engine/audio/mixing/mix.h"
#include "engine/chart/progress.h"

namespace holdline {

class Chart;

/// The chart's hit sounds over its music, which may be null, at the usual volumes.
Mix mixOf(const Chart& chart, std::shared_ptr<const AudioBuffer> music);

/// The audio time by which the music and the last note's sound are both over.
Seconds endOf(const Chart& chart, const AudioBuffer* music);

/// What playback would give between two audio times, at the music's sample rate. Empty if cancelled.
/// Throws std::length_error if the result would last longer than decoded audio may (maxAudioMinutes).
std::optional<AudioBuffer> mixDown(const Mix& mix, Seconds from, Seconds to, const Progress& progress = {});

} // namespace holdline
