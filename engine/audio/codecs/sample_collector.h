#pragma once

#include "engine/audio/decoder.h"

#include <QCoreApplication>

#include <span>

namespace holdline {

/// What every codec shares: folding to stereo, the limits, progress, and the words for what went wrong.
class SampleCollector {
    Q_DECLARE_TR_FUNCTIONS(SampleCollector)

public:
    /// Where the centre channel of surround sound is stored: third in WAV, FLAC and M4A, second in Ogg.
    enum class ChannelOrder { Wave, Vorbis };

    SampleCollector(QString path, Progress progress);

    /// `expected` is zero when the file does not tell. Throws FileError if the audio is past a limit.
    void start(int sampleRate, int channels, AudioFrame expected, ChannelOrder order = ChannelOrder::Wave);

    /// Returns false once decoding is cancelled. Throws FileError if the audio is past a limit.
    bool append(std::span<const float> interleaved);

    AudioFrame frames() const { return m_audio.frames(); }
    void markDamaged() { m_damaged = true; }

    /// Throws FileError if nothing was decoded.
    DecodedAudio finish();

private:
    void requireLength(AudioFrame length) const;

    QString m_path;
    Progress m_progress;
    AudioBuffer m_audio;
    std::vector<std::pair<float, float>> m_gains; ///< Each source channel's share of left and of right.
    AudioFrame m_expected;
    bool m_damaged = false;
    bool m_cancelled = false;
};

} // namespace holdline
