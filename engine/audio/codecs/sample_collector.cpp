#include "engine/audio/codecs/sample_collector.h"

#include "engine/files/file_error.h"

#include <algorithm>

namespace holdline {
namespace {

constexpr int leastSampleRate = 4000;
constexpr int mostSampleRate = 384000;
/// Float files may go past full scale, but a sample beyond this is damage, and would deafen.
constexpr float loudestSample = 16;

std::vector<std::pair<float, float>> stereoGains(int channels, SampleCollector::ChannelOrder order)
{
    if (channels == 1) {
        return {{1, 1}};
    }
    if (channels == 2) {
        return {{1, 0}, {0, 1}};
    }
    const float share = 1.0F / static_cast<float>(channels - 1);
    std::vector<std::pair<float, float>> gains(channels, {share, share});
    gains[0] = {2 * share, 0};
    gains[order == SampleCollector::ChannelOrder::Vorbis && channels != 4 ? 2 : 1] = {0, 2 * share};
    return gains;
}

} // namespace

SampleCollector::SampleCollector(QString path, Progress progress)
    : m_path(std::move(path)), m_progress(std::move(progress))
{
}

void SampleCollector::start(int sampleRate, int channels, AudioFrame expected, ChannelOrder order)
{
    if (sampleRate < leastSampleRate || sampleRate > mostSampleRate) {
        throw FileError(m_path, 0,
                        tr("has a sample rate of %1 Hz, outside the range of %2 to %3 Hz")
                            .arg(sampleRate)
                            .arg(leastSampleRate)
                            .arg(mostSampleRate));
    }
    m_audio.sampleRate = sampleRate;
    m_gains = stereoGains(channels, order);
    m_expected = expected;
    requireLength(expected);
    // A second to spare, since growing past an estimate would double the memory.
    m_audio.samples.reserve((expected.value + sampleRate) * AudioBuffer::channels);
}

void SampleCollector::requireLength(AudioFrame length) const
{
    const std::int64_t framesAMinute = std::int64_t{60} * m_audio.sampleRate;
    const std::int64_t minutes = std::min(maxAudioMinutes, maxAudioMinutes * 48000 / m_audio.sampleRate);
    if (length.value > minutes * framesAMinute) {
        throw FileError(m_path, 0, tr("is longer than the limit of %1 minutes").arg(minutes));
    }
}

bool SampleCollector::append(std::span<const float> interleaved)
{
    const std::size_t count = interleaved.size() / m_gains.size();
    requireLength(frames() + AudioFrame(static_cast<std::int64_t>(count)));
    const std::size_t first = m_audio.samples.size();
    m_audio.samples.resize(first + count * AudioBuffer::channels);

    const float* in = interleaved.data();
    float* out = m_audio.samples.data() + first;
    for (std::size_t frame = 0; frame < count; ++frame, out += AudioBuffer::channels) {
        for (const auto& [left, right] : m_gains) {
            const float sample = *in++;
            if (std::abs(sample) <= loudestSample) {
                out[0] += left * sample;
                out[1] += right * sample;
            } else {
                m_damaged = true;
            }
        }
    }
    const double fraction = m_expected.value > 0 ? std::min(1.0, frames() / m_expected) : 0;
    m_cancelled = m_cancelled || (m_progress && !m_progress(fraction));
    return !m_cancelled;
}

DecodedAudio SampleCollector::finish()
{
    if (m_cancelled) {
        return {};
    }
    if (m_audio.samples.empty()) {
        throw FileError(m_path, 0, tr("holds no sound that can be read as WAV, FLAC, Ogg, Opus, MP3 or M4A"));
    }
    // Containers round the length they state, so a slight shortfall means nothing.
    const bool cutShort = m_expected - frames() > AudioFrame(m_audio.sampleRate / 10);
    QString warning;
    if (m_damaged || cutShort) {
        warning = tr("%1: is damaged or cut short; %2 seconds of it could be read")
                      .arg(m_path, QString::number(m_audio.duration().value, 'f', 1));
    }
    return {std::make_shared<const AudioBuffer>(std::move(m_audio)), warning};
}

} // namespace holdline
