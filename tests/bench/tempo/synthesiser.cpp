#include "tests/bench/tempo/synthesiser.h"

#include "engine/files/file_io.h"

#include <algorithm>

namespace holdline::test {
namespace {

constexpr int renderRate = 44100;

} // namespace

Synthesiser::Synthesiser(const QString& soundFont)
    : m_settings(new_fluid_settings(), delete_fluid_settings), m_synth(nullptr, delete_fluid_synth)
{
    fluid_settings_setnum(m_settings.get(), "synth.sample-rate", renderRate);
    fluid_settings_setint(m_settings.get(), "synth.chorus.active", 0);
    m_synth.reset(new_fluid_synth(m_settings.get()));
    if (fluid_synth_sfload(m_synth.get(), qPrintable(soundFont), 1) == FLUID_FAILED) {
        throw FileError(soundFont, 0, "The sound font cannot be read.");
    }
}

void Synthesiser::setReverb(double roomSize, double level)
{
    fluid_synth_set_reverb_group_roomsize(m_synth.get(), -1, roomSize);
    fluid_synth_set_reverb_group_level(m_synth.get(), -1, level);
}

AudioBuffer Synthesiser::render(const PlayedEvents& events, double seconds)
{
    fluid_synth_t* synth = m_synth.get();
    AudioBuffer audio{renderRate, std::vector<float>(static_cast<std::size_t>(2 * renderRate * seconds))};
    int done = 0;
    const auto renderUntil = [&](double time) {
        const int frames = static_cast<int>(std::clamp(time, 0.0, seconds) * renderRate) - done;
        float* out = audio.samples.data();
        fluid_synth_write_float(synth, frames, out, 2 * done, 2, out, 2 * done + 1, 2);
        done += frames;
    };
    for (const auto& [time, event] : events) {
        renderUntil(time);
        const int channel = event.status & 15;
        switch (event.status >> 4) {
        case 8:
            fluid_synth_noteoff(synth, channel, event.byte(0));
            break;
        case 9:
            fluid_synth_noteon(synth, channel, event.byte(0), event.byte(1));
            break;
        case 11:
            fluid_synth_cc(synth, channel, event.byte(0), event.byte(1));
            break;
        case 12:
            fluid_synth_program_change(synth, channel, event.byte(0));
            break;
        case 14:
            fluid_synth_pitch_bend(synth, channel, event.byte(1) << 7 | event.byte(0));
            break;
        default:
            break;
        }
    }
    renderUntil(seconds);
    fluid_synth_system_reset(synth);
    return audio;
}

} // namespace holdline::test
