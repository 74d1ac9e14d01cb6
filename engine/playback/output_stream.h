#pragma once

#include "engine/audio/mixing/mixer.h"
#include "engine/clock/device_follower.h"
#include "engine/playback/devices.h"
#include "engine/playback/shared_clock.h"

namespace holdline {

/// Keeps a card supplied from the mixer, and the clock with the card. All of it runs on the output thread.
class OutputStream {
public:
    /// `reportAudible` hears whether the card works, each time one is opened and when one fails.
    OutputStream(SharedClock& clock, std::function<void(bool)> reportAudible);

    /// Takes effect at the next start from rest.
    void setOpener(CardOpener opener) { m_opener = std::move(opener); }
    void setMix(const Mix& mix);

    /// Plays from `position` once `countdown` has passed, as the clock's run of that number.
    void play(int run, Seconds position, Seconds countdown = {});
    void scrub(Seconds position);
    void stop();

    /// To be called every few milliseconds while the stream is open.
    void feed();
    bool isOpen() const { return m_card != nullptr; }

private:
    void open();
    void carryOnSilently();
    void follow(Seconds played);
    Seconds streamTime(AudioFrame frame) const;

    SharedClock& m_clock;
    std::function<void(bool)> m_reportAudible;
    CardOpener m_opener;
    Mix m_mix;
    std::unique_ptr<SoundCard> m_card;
    std::optional<Mixer> m_mixer;
    DeviceFollower m_follower;
    std::vector<float> m_block;

    std::optional<int> m_run; ///< None while scrubbing.
    AudioFrame m_runStart;    ///< The mixer's frame at stream time 0.
    AudioFrame m_cardStart;   ///< The mixer's frame at which the card was opened.
    Seconds m_lastPlayed;
    Seconds m_lastMoved;
    Seconds m_lastFed;
    Seconds m_lastScrubbed;
};

} // namespace holdline
