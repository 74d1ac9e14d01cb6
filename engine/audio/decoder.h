#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/chart/progress.h"

#include <QStringList>

#include <memory>

namespace holdline {

/// Longer audio is refused. Above 48 kHz the limit shrinks in proportion, as it is there to bound memory.
constexpr int maxAudioMinutes = 60;

struct DecodedAudio {
    std::shared_ptr<const AudioBuffer> buffer; ///< Null if decoding was cancelled.
    QString warning;                           ///< One line naming the file, if it is cut short or damaged.
};

/// Decodes a whole file to stereo at its own sample rate, on any thread. Throws FileError.
DecodedAudio decodeAudio(const QString& path, const Progress& progress = {});

/// In lower case, without the dot.
QStringList audioSuffixes();

} // namespace holdline
