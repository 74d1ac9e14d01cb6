#pragma once

#include "engine/chart/event.h"

namespace holdline {

/// Turns ticks into chart seconds, which leave the song offset out: tick 0 is reached at 0 s.
class TempoMap {
public:
    static constexpr double defaultBpm = 120;

    /// Reads the Tempo events among these, which are in order. The first tempo also governs all before it.
    explicit TempoMap(std::span<const Event> events);

    /// When the notes on this tick are due. Never falls as the tick rises.
    Seconds timeAt(Tick tick) const;

    /// Where the song has got to: still during a pause, and past a skip at once.
    double beatAt(Seconds time) const;
    Tick tickAt(Seconds time) const { return fromBeats(beatAt(time)); }

    /// The least tick whose notes are not yet due at this time.
    Tick firstTickAfter(Seconds time) const;

    double bpmAt(Tick tick) const;

    /// The integral of tempo over time: unlike beatAt(), it runs on through pauses and never jumps.
    double playedBeatsAt(Seconds time) const;

private:
    struct Span {
        Tick tick;
        double bpm = defaultBpm;
        double secondsPerBeat = 0; ///< 0 while skipping.
        Seconds reached, due, left;
        double playedBeats = 0; ///< On reaching it.
    };

    /// Each gives a span that runs backwards from the first, for what lies before that.
    const Span& spanAt(Tick tick) const;
    const Span& spanAt(Seconds time) const;

    Span m_leadIn;
    std::vector<Span> m_spans;
};

} // namespace holdline
