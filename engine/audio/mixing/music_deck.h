#pragma once

#include "engine/audio/mixing/music_voice.h"

namespace holdline {

/// The music of a mix. A change of position, rate or volume is blended in, so that it does not click.
class MusicDeck {
public:
    explicit MusicDeck(int sampleRate);

    /// Null is silence. The first voice of all comes in at once.
    void changeTo(std::unique_ptr<MusicVoice> voice);
    void fadeTo(double gain) { m_targetGain = static_cast<float>(gain); }

    void read(std::span<float> samples);

private:
    void readBlended(std::span<float> samples);

    std::unique_ptr<MusicVoice> m_voice;
    std::vector<float> m_outgoing; ///< What would have been heard next without the change.
    std::size_t m_blended = 0;
    std::size_t m_blendSamples;
    float m_gainStep;
    float m_gain = 0;
    float m_targetGain = 0;
    bool m_begun = false;
};

} // namespace holdline
