#pragma once

#include "engine/audio/mixing/mix.h"
#include "engine/playback/devices.h"
#include "engine/playback/shared_clock.h"

#include <QObject>
#include <QThread>

namespace holdline {

class OutputStream;

/// Plays a mix on a thread of its own, so that a busy interface cannot break the sound. No call waits for it.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(TimeSource time = monotonicNow, QObject* parent = nullptr);
    ~Player() override;

    /// If it is playing, it goes on through the new card.
    void setOutput(const CardOpener& opener);
    /// Heard within one buffer, with no gap.
    void setMix(const Mix& mix);
    const Mix& mix() const { return m_mix; }
    void setChartOffset(Seconds offset);

    void play(Seconds position);
    void pause();
    void resume(Seconds countdown = {}, Seconds rewind = {});
    void seek(Seconds position);
    /// A short sound of the music there. Does nothing while playing.
    void scrub(Seconds position);

    Seconds now() const { return m_clock.now(); }
    PlayClock::Phase phase() const;
    bool isPlaying() const { return phase() != PlayClock::Phase::Paused; }
    Seconds countdownLeft() const;
    /// The audio time to draw now.
    Seconds position() const;
    /// The audio time that was heard at a recent moment.
    Seconds heardAt(Seconds moment) const;
    std::vector<ClockEvent> clockEvents() const;

signals:
    /// The card could not be opened or has failed, and playback goes on silently; or it works again.
    void audibleChanged(bool audible);

private:
    class Worker;
    using Request = std::function<void(OutputStream&)>;

    void send(const Request& request);

    mutable SharedClock m_clock;
    Mix m_mix;
    bool m_audible = true;
    QThread m_thread;
    std::unique_ptr<Worker> m_worker; ///< Lives on the thread.
};

} // namespace holdline
