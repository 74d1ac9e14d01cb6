#pragma once

#include "app/cli/invocation.h"
#include "engine/audio/audio_buffer.h"

namespace holdline::cli {

int runMix(Invocation& invocation);

/// Null, after a warning, if the file is missing. Throws FileError if it cannot be decoded.
std::shared_ptr<const AudioBuffer> musicToMix(const QString& path);

} // namespace holdline::cli
