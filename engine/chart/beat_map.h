#pragma once

#include "engine/chart/units.h"

#include <vector>

namespace holdline {

struct TimeSpan {
    Seconds from;
    Seconds to;
    bool operator==(const TimeSpan&) const = default;
};

/// Beats and bars laid on music, outside any chart. Times are audio times.
struct BeatMap {
    struct Change {
        std::int64_t beat = 0;
        Seconds time;
        double bpm = 0;
        bool operator==(const Change&) const = default;
    };
    struct BarRun {
        std::int64_t beat = 0; ///< Starts a bar.
        int beatsInBar = 4;
        bool operator==(const BarRun&) const = default;
    };

    /// Neither is empty, and each is in order. The first also governs all before it.
    std::vector<Change> changes;
    std::vector<BarRun> bars;

    /// One tempo, with beat 0 starting a bar.
    static BeatMap steady(double bpm, Seconds barStart, int beatsInBar = 4);
    /// A beat on each of two times or more, counted from the first.
    static BeatMap through(const std::vector<Seconds>& times);

    Seconds timeOf(double beat) const;
    double beatAt(Seconds time) const;
    std::int64_t beatNear(Seconds time) const { return std::llround(beatAt(time)); }
    /// How much later a time is than the nearest beat, or the nearest of so many even parts of one.
    Seconds offTheBeat(Seconds time, double parts = 1) const
    {
        return time - timeOf(std::round(parts * beatAt(time)) / parts);
    }
    double bpmAt(Seconds time) const;
    bool startsBar(std::int64_t beat) const;
    /// The nearest beat that starts a bar.
    std::int64_t barNear(Seconds time) const;
    /// The times of the beats with from <= time < to.
    std::vector<Seconds> beatsBetween(Seconds from, Seconds to) const;

    /// Over this stretch, the map whose beat b lies where `first + b * step` does on this one.
    BeatMap recounted(double first, double step, TimeSpan span) const;
    /// Without the changes and odd bars that lie outside the span, and counted from its start.
    BeatMap within(TimeSpan span) const;
    void shift(Seconds by);
    /// Bars start on this beat, from the last odd bar before it up to the next.
    void startBarOn(std::int64_t beat);
    /// Renumbers the beats so that the first change lies on beat 0, which starts the first bar at or after
    /// `earliest`, give or take 50 ms, or an earlier bar if the tempo changes before that.
    void countFrom(Seconds earliest);

    bool operator==(const BeatMap&) const = default;
};

} // namespace holdline
