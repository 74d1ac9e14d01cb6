#include "engine/audio/codecs/codecs.h"
#include "engine/audio/codecs/device_io.h"
#include "engine/audio/codecs/sample_collector.h"

#include <QFile>

#include <mpg123.h>

namespace holdline {
namespace {

using Mp3Stream = std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)>;

Mp3Stream openMp3(QIODevice& device)
{
    Mp3Stream stream(mpg123_new(nullptr, nullptr), mpg123_delete);
    mpg123_param(stream.get(), MPG123_ADD_FLAGS,
                 MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT | MPG123_FORCE_STEREO, 0);
    mpg123_param(stream.get(), MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_replace_reader_handle(
        stream.get(),
        [](void* user, void* to, size_t size) -> mpg123_ssize_t {
            return deviceOf(user).read(static_cast<char*>(to), static_cast<qint64>(size));
        },
        [](void* user, off_t offset, int whence) { return seekDevice(offset, whence, user); }, nullptr);
    mpg123_open_handle(stream.get(), &device);
    return stream;
}

/// The length that the gapless header states, or zero if there is none.
AudioFrame statedLength(mpg123_handle* stream)
{
    long delay = -1;
    mpg123_getstate(stream, MPG123_ENC_DELAY, &delay, nullptr);
    return AudioFrame(delay >= 0 ? mpg123_length(stream) : 0);
}

} // namespace

void decodeWithMpg123(QFile& file, SampleCollector& collector)
{
    const Mp3Stream stream = openMp3(file);
    long sampleRate = 0;
    int channels = 0;
    int encoding = 0;
    if (mpg123_getformat(stream.get(), &sampleRate, &channels, &encoding) != MPG123_OK) {
        return;
    }
    const AudioFrame stated = statedLength(stream.get());
    mpg123_scan(stream.get());
    const AudioFrame present(std::max<off_t>(0, mpg123_length(stream.get())));
    collector.start(static_cast<int>(sampleRate), channels, present);

    std::vector<float> block(32768);
    int status = MPG123_OK;
    while (status == MPG123_OK) {
        size_t bytes = 0;
        status = mpg123_read(stream.get(), block.data(), block.size() * sizeof(float), &bytes);
        if (!collector.append(std::span(block).first(bytes / sizeof(float)))) {
            return;
        }
    }
    if (status != MPG123_DONE || collector.frames() < stated) {
        collector.markDamaged();
    }
}

} // namespace holdline
