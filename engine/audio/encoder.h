#pragma once

#include "engine/audio/audio_buffer.h"

#include <QByteArray>

namespace holdline {

enum class AudioEncoding {
    Wav, ///< 16 bits.
    OggVorbis,
    Mp3, ///< With a gapless header.
};

/// The bytes of a sound file. Decoding them gives every onset at the same time again.
/// Throws FileError if the installed libsndfile lacks the encoder.
QByteArray encodeAudio(const AudioBuffer& audio, AudioEncoding encoding);

} // namespace holdline
