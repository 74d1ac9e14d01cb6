#include "engine/playback/sound_card.h"

#include "engine/audio/audio_buffer.h"

#include <algorithm>

namespace holdline {

SilentCard::SilentCard(TimeSource time, int sampleRate)
    : m_time(std::move(time)), m_sampleRate(sampleRate), m_start(m_time())
{
}

AudioFrame SilentCard::room()
{
    // Nobody hears a late sample, so after a stall it catches up instead of losing time.
    const Seconds free = std::min(played() + bufferLength - m_written, Seconds(1));
    return AudioFrame(std::max(0LL, std::llround(free.value * m_sampleRate)));
}

void SilentCard::write(std::span<const float> samples)
{
    m_written += Seconds(static_cast<double>(samples.size()) / AudioBuffer::channels / m_sampleRate);
}

Seconds SilentCard::played()
{
    return m_time() - m_start;
}

} // namespace holdline
