#pragma once

class QFile;

namespace holdline {

class SampleCollector;

// Each gives the collector whatever it can decode: nothing, if the file is not of its kind.

/// WAV, FLAC, Ogg Vorbis and Opus.
void decodeWithSndfile(QFile& file, SampleCollector& collector);

/// MP3. libsndfile reads it too, but stops early in a variable-bitrate file that has no header.
void decodeWithMpg123(QFile& file, SampleCollector& collector);

/// M4A, by FFmpeg's libraries. Qt 6.4's QAudioDecoder, which wraps them, can hang on a busy machine.
void decodeMp4(QFile& file, SampleCollector& collector);

} // namespace holdline
