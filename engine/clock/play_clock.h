#pragma once

#include "engine/chart/units.h"

#include <initializer_list>
#include <vector>

namespace holdline {

/// One row of the clock's table. Each run of sound, from a start, seek or resume, has its own stream time:
/// the seconds of output that the device has played of it.
struct ClockEvent {
    enum class Kind {
        Start,
        Seek,
        Pause,
        Resume,
        CountdownDue,
        RewindDone,
        RateChange,
        LoopWrap,
        Retune,
        Anchor,
        Drift,
    };

    Kind kind = Kind::Pause;
    Seconds at;       ///< Monotonic time; in the future for an event that is expected.
    Seconds position; ///< Audio time.
    double rate = 1;
    Seconds chartOffset;
    Seconds played;  ///< Stream time at `at`.
    double pace = 1; ///< Stream seconds to a monotonic second, from here on.
    Seconds floor;   ///< The stream time at which the picture holds until the sound catches up.
    Seconds shown;   ///< Where a pause left the picture.
};

/// Progress through the song as a pure function of a table of events and the monotonic time.
class PlayClock {
public:
    enum class Phase { Paused, Countdown, Rewinding, Playing };

    void start(Seconds now, Seconds position, double rate = 1);
    /// Goes on playing, or stays paused.
    void seek(Seconds now, Seconds position, double rate = 1);
    /// During a countdown or rewind, returns to the earlier pause.
    void pause(Seconds now);
    /// Returns the audio time from which sound must restart when the countdown ends.
    Seconds resume(Seconds now, double rate = 1, Seconds countdown = {}, Seconds rewind = {});
    void setChartOffset(Seconds now, Seconds offset);

    /// These take effect in the sound at the stream time given, and reach the chart one chart offset later.
    void changeRate(Seconds now, Seconds played, double rate);
    void wrapLoop(Seconds now, Seconds played, Seconds position);

    /// Takes the device's word for the stream time.
    void anchor(Seconds now, Seconds played);
    void slew(Seconds now, double pace);

    Phase phase(Seconds now) const;
    Seconds countdownLeft(Seconds now) const;
    /// The audio time that is being heard.
    Seconds heard(Seconds now) const;
    /// The audio time to draw: as heard(), but it goes back only on a seek, loop, rewind or retuned offset.
    Seconds shown(Seconds now) const;
    Seconds played(Seconds now) const;

    /// In the order of filing. Old events that no longer matter are dropped.
    const std::vector<ClockEvent>& events() const { return m_events; }

private:
    using Kind = ClockEvent::Kind;
    using Row = std::vector<ClockEvent>::const_iterator;

    Row latest(Seconds now, std::initializer_list<Kind> kinds) const;
    Row opening(Seconds now) const;
    Row pacing(Seconds now) const;
    Row mark(Seconds now, Seconds streamTime) const;
    Seconds audioTime(Seconds now, Seconds streamTime) const;
    ClockEvent carriedOn(Kind kind, Seconds now) const;
    ClockEvent expected(Kind kind, Seconds now, Seconds streamTime) const;
    void open(Kind kind, Seconds now, Seconds position, double rate);
    void file(const ClockEvent& event);

    std::vector<ClockEvent> m_events{ClockEvent{}};
};

} // namespace holdline
