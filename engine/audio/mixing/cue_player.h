#pragma once

#include "engine/audio/mixing/timbres.h"
#include "engine/chart/units.h"

#include <array>
#include <deque>
#include <span>

namespace holdline {

/// The short sounds that are ringing, each begun at an exact frame of the output.
class CuePlayer {
public:
    explicit CuePlayer(int sampleRate);

    /// Frames must not go back from one call to the next. A chord of one timbre sounds once.
    void strike(Timbre timbre, AudioFrame frame, float gain);
    /// Adds them to the interleaved stereo block that starts at `first`.
    void addTo(std::span<float> samples, AudioFrame first);

private:
    struct Strike {
        Timbre timbre;
        AudioFrame frame;
        float gain;
    };

    const std::vector<float>& wave(Timbre timbre) const { return m_waves[static_cast<std::size_t>(timbre)]; }

    std::array<std::vector<float>, timbreCount> m_waves;
    std::deque<Strike> m_ringing;
};

} // namespace holdline
