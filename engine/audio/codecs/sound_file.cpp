#include "engine/audio/codecs/sound_file.h"

#include "engine/audio/codecs/codecs.h"
#include "engine/audio/codecs/device_io.h"
#include "engine/audio/codecs/sample_collector.h"

#include <QFile>
#include <QRegularExpression>

namespace holdline {
namespace {

/// libsndfile quietly shortens a file to what is there, and tells of it only in its log.
bool logShowsDamage(SNDFILE* sound)
{
    std::array<char, 8192> log{};
    sf_command(sound, SFC_GET_LOG_INFO, log.data(), static_cast<int>(log.size()));
    // A WAV that was written as a stream states the greatest length there is, and is whole.
    static const QRegularExpression signs(
        R"(^data : (?!4294967295|2147483647)\d+ \(should be|^Ogg ?: .*(lacks an end-of-stream|hole|sync))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return signs.match(QString::fromLatin1(log.data())).hasMatch();
}

} // namespace

SoundFile openSoundFile(QIODevice& device, int mode, SF_INFO& info)
{
    SF_VIRTUAL_IO io{
        .get_filelen = [](void* user) -> sf_count_t { return deviceOf(user).size(); },
        .seek = seekDevice<sf_count_t>,
        .read = [](void* to, sf_count_t size, void* user) -> sf_count_t {
            return std::max<qint64>(0, deviceOf(user).read(static_cast<char*>(to), size));
        },
        .write = [](const void* from, sf_count_t size, void* user) -> sf_count_t {
            return deviceOf(user).write(static_cast<const char*>(from), size);
        },
        .tell = [](void* user) -> sf_count_t { return deviceOf(user).pos(); },
    };
    return {sf_open_virtual(&io, mode, &info, &device), sf_close};
}

void decodeWithSndfile(QFile& file, SampleCollector& collector)
{
    SF_INFO info{};
    const SoundFile sound = openSoundFile(file, SFM_READ, info);
    if (!sound) {
        return;
    }
    using enum SampleCollector::ChannelOrder;
    collector.start(info.samplerate, info.channels, AudioFrame(info.frames == SF_COUNT_MAX ? 0 : info.frames),
                    (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG ? Vorbis : Wave);

    constexpr sf_count_t blockFrames = 16384;
    std::vector<float> block(blockFrames * info.channels);
    sf_count_t count = 0;
    while ((count = sf_readf_float(sound.get(), block.data(), blockFrames)) > 0) {
        if (!collector.append(std::span(block).first(count * info.channels))) {
            return;
        }
    }
    if (info.frames == SF_COUNT_MAX || logShowsDamage(sound.get())) {
        collector.markDamaged();
    }
}

} // namespace holdline
