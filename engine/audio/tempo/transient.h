#pragma once

#include "engine/audio/audio_buffer.h"

#include <optional>

namespace holdline {

/// The mean square of the waveform's slope between two times, in which attacks stand out from bass notes.
double slopeEnergy(const AudioBuffer& audio, Seconds from, Seconds to);

/// The start of the sharpest sound within `radius` of a time, if any is sharp. Nearer ones count for more.
std::optional<Seconds> nearestTransient(const AudioBuffer& audio, Seconds time, Seconds radius);

} // namespace holdline
