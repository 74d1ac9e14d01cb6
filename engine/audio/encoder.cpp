#include "engine/audio/encoder.h"

#include "engine/audio/codecs/sound_file.h"
#include "engine/audio/resampler.h"
#include "engine/files/file_error.h"

#include <QBuffer>
#include <QCoreApplication>

namespace holdline {
namespace {

int sndfileFormat(AudioEncoding encoding)
{
    switch (encoding) {
    case AudioEncoding::OggVorbis:
        return SF_FORMAT_OGG | SF_FORMAT_VORBIS;
    case AudioEncoding::Mp3:
        return SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
    case AudioEncoding::Wav:
        break;
    }
    return SF_FORMAT_WAV | SF_FORMAT_PCM_16;
}

void encodeInto(QIODevice& device, const AudioBuffer& audio, AudioEncoding encoding)
{
    SF_INFO info{
        .samplerate = audio.sampleRate, .channels = AudioBuffer::channels, .format = sndfileFormat(encoding)};
    const SoundFile sound = openSoundFile(device, SFM_WRITE, info);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw FileError(QCoreApplication::translate("Encoder", "Audio"), 0,
                            QCoreApplication::translate("Encoder", "cannot be encoded: %1")
                                .arg(QString::fromUtf8(sf_strerror(sound.get()))));
        }
    };
    require(sound != nullptr);
    sf_command(sound.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    if (encoding != AudioEncoding::Wav) {
        double compression = 0.3;
        sf_command(sound.get(), SFC_SET_COMPRESSION_LEVEL, &compression, sizeof compression);
    }
    // libvorbis keeps a whole write on the stack, so a song must go in pieces.
    constexpr std::int64_t blockFrames = 4096;
    for (std::int64_t frame = 0; frame < audio.frames().value; frame += blockFrames) {
        const std::int64_t count = std::min(blockFrames, audio.frames().value - frame);
        require(sf_writef_float(sound.get(), &audio.samples[frame * AudioBuffer::channels], count) == count);
    }
}

} // namespace

QByteArray encodeAudio(const AudioBuffer& audio, AudioEncoding encoding)
{
    if (encoding != AudioEncoding::Wav && audio.sampleRate != 44100 && audio.sampleRate != 48000) {
        return encodeAudio(resample(audio, 48000), encoding);
    }
    QBuffer bytes;
    bytes.open(QIODevice::ReadWrite);
    encodeInto(bytes, audio, encoding);
    return bytes.data();
}

} // namespace holdline
