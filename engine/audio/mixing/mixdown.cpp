#include "engine/audio/mixing/mixdown.h"

#include "engine/audio/decoder.h"
#include "engine/audio/mixing/mixer.h"
#include "engine/audio/mixing/schedules.h"
#include "engine/chart/chart.h"

#include <stdexcept>

namespace holdline {

namespace {

constexpr Seconds ringOut{0.5};
constexpr std::size_t mixdownBlock = 4096;

} // namespace

Mix mixOf(const Chart& chart, std::shared_ptr<const AudioBuffer> music)
{
    return {
        .music = std::move(music), .hitSounds = hitSoundSchedule(chart), .songOffset = chart.info().offset};
}

Seconds endOf(const Chart& chart, const AudioBuffer* music)
{
    const Note* last = chart.notes().last();
    return std::max(music ? music->duration() : Seconds(),
                    last ? chart.timeAt(last->tick) + ringOut : Seconds());
}

std::optional<AudioBuffer> mixDown(const Mix& mix, Seconds from, Seconds to, const Progress& progress)
{
    const double length = std::max(0.0, (to - from).value / mix.rate);
    if (length > maxAudioMinutes * 60 + ringOut.value) {
        throw std::length_error("the mix is too long");
    }
    AudioBuffer audio;
    audio.sampleRate = mix.music ? mix.music->sampleRate : audio.sampleRate;
    audio.samples.resize(std::llround(length * audio.sampleRate) * AudioBuffer::channels);

    Mixer mixer(audio.sampleRate, mix);
    mixer.start(from);
    for (std::size_t done = 0; done < audio.samples.size(); done += mixdownBlock) {
        mixer.render(
            std::span(audio.samples).subspan(done, std::min(mixdownBlock, audio.samples.size() - done)));
        if (progress && !progress(static_cast<double>(done) / static_cast<double>(audio.samples.size()))) {
            return std::nullopt;
        }
    }
    return audio;
}

} // namespace holdline
