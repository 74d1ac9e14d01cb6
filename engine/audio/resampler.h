#pragma once

#include "engine/audio/audio_buffer.h"

namespace holdline {

/// The same sound at another sample rate, with no shift in time.
AudioBuffer resample(const AudioBuffer& audio, int sampleRate);

} // namespace holdline
