#include "engine/audio/codecs/codecs.h"
#include "engine/audio/codecs/sample_collector.h"

#include <QFile>
#include <QScopeGuard>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

namespace holdline {
namespace {

/// AAC decodes to planes of floats, and Apple Lossless to planes of integers.
template <class Sample>
std::vector<float> interleavePlanes(const AVFrame& frame, float fullScale)
{
    const int channels = frame.ch_layout.nb_channels;
    std::vector<float> block(static_cast<std::size_t>(frame.nb_samples) * channels);
    for (int channel = 0; channel < channels; ++channel) {
        const auto* plane = reinterpret_cast<const Sample*>(frame.extended_data[channel]);
        for (int index = 0; index < frame.nb_samples; ++index) {
            block[index * channels + channel] = static_cast<float>(plane[index]) / fullScale;
        }
    }
    return block;
}

std::vector<float> interleave(const AVFrame& frame)
{
    switch (frame.format) {
    case AV_SAMPLE_FMT_FLTP:
        return interleavePlanes<float>(frame, 1);
    case AV_SAMPLE_FMT_S16P:
        return interleavePlanes<std::int16_t>(frame, 0x1p15F);
    case AV_SAMPLE_FMT_S32P:
        return interleavePlanes<std::int32_t>(frame, 0x1p31F);
    default:
        return {};
    }
}

void decodeStream(AVFormatContext& container, const AVStream& stream, AVCodecContext& codec,
                  SampleCollector& collector)
{
    AVPacket* packet = av_packet_alloc();
    AVFrame* frame = av_frame_alloc();
    const auto release = qScopeGuard([&] {
        av_packet_free(&packet);
        av_frame_free(&frame);
    });
    int channels = 0;
    for (; av_read_frame(&container, packet) >= 0; av_packet_unref(packet)) {
        if (packet->stream_index == stream.index && avcodec_send_packet(&codec, packet) < 0) {
            collector.markDamaged();
        }
        while (avcodec_receive_frame(&codec, frame) >= 0) {
            if (channels == 0) {
                channels = frame->ch_layout.nb_channels;
                const std::int64_t length = std::max<std::int64_t>(0, stream.duration);
                collector.start(frame->sample_rate, channels,
                                AudioFrame(av_rescale_q(length, stream.time_base, {1, frame->sample_rate})));
            }
            if (frame->ch_layout.nb_channels != channels) {
                collector.markDamaged();
            } else if (!collector.append(interleave(*frame))) {
                return;
            }
        }
    }
}

} // namespace

void decodeMp4(QFile& file, SampleCollector& collector)
{
    av_log_set_level(AV_LOG_QUIET);
    AVFormatContext* container = nullptr;
    AVCodecContext* codec = nullptr;
    const auto release = qScopeGuard([&] {
        avcodec_free_context(&codec);
        avformat_close_input(&container);
    });
    // The prefix keeps a name with a colon from being taken for an address.
    const QByteArray name = "file:" + file.fileName().toUtf8();
    if (avformat_open_input(&container, name.constData(), av_find_input_format("mp4"), nullptr) < 0) {
        return;
    }
    avformat_find_stream_info(container, nullptr);
    const AVCodec* decoder = nullptr;
    const int index = av_find_best_stream(container, AVMEDIA_TYPE_AUDIO, -1, -1, &decoder, 0);
    if (index < 0) {
        return;
    }
    const AVStream& stream = *container->streams[index];
    codec = avcodec_alloc_context3(decoder);
    avcodec_parameters_to_context(codec, stream.codecpar);
    codec->pkt_timebase = stream.time_base;
    if (avcodec_open2(codec, decoder, nullptr) >= 0) {
        decodeStream(*container, stream, *codec, collector);
    }
}

} // namespace holdline
