#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/formats/midi_file.h"

#include <fluidsynth.h>

#include <map>
#include <memory>

namespace holdline::test {

/// MIDI events by the second at which each is played.
using PlayedEvents = std::multimap<double, MidiEvent>;

class Synthesiser {
public:
    /// Throws FileError.
    explicit Synthesiser(const QString& soundFont);

    /// Both are from 0 to 1.
    void setReverb(double roomSize, double level);

    AudioBuffer render(const PlayedEvents& events, double seconds);

private:
    std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> m_settings;
    std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> m_synth;
};

} // namespace holdline::test
