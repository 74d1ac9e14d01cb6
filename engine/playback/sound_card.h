#pragma once

#include "engine/clock/monotonic_time.h"

#include <span>

namespace holdline {

/// An open output stream of interleaved stereo floats. Destroying it stops the sound at once.
class SoundCard {
public:
    /// How much sound waits in the card: enough to ride out a busy machine, and little enough to feel prompt.
    static constexpr Seconds bufferLength{0.06};

    virtual ~SoundCard() = default;

    virtual int sampleRate() const = 0;
    virtual AudioFrame room() = 0;
    virtual void write(std::span<const float> samples) = 0;
    /// How much of what was written has been played.
    virtual Seconds played() = 0;
    virtual bool failed() const = 0;
};

/// Plays to nobody, at the pace of a time source. It stands in where there is no device.
class SilentCard : public SoundCard {
public:
    SilentCard(TimeSource time, int sampleRate);

    int sampleRate() const override { return m_sampleRate; }
    AudioFrame room() override;
    void write(std::span<const float> samples) override;
    Seconds played() override;
    bool failed() const override { return false; }

private:
    TimeSource m_time;
    int m_sampleRate;
    Seconds m_start;
    Seconds m_written;
};

} // namespace holdline
