#include "engine/games/lanes/milliseconds.h"

namespace holdline {
namespace {

/// The parts of a beat that these games' editors snap to, the plainest first.
constexpr auto usualBeatParts = std::to_array({1, 2, 3, 4, 6, 8, 12, 16, 5, 7, 9});

/// A time that misses a part of a beat only by how it was spelled lies on it.
Tick lengthOf(double milliseconds, double beatLength)
{
    const double beats = milliseconds / beatLength;
    for (const int parts : usualBeatParts) {
        if (std::abs(std::remainder(beats, 1.0 / parts)) * beatLength < 1e-4) {
            return oneBeat / parts * std::llround(beats * parts);
        }
    }
    return fromBeats(beats);
}

} // namespace

MillisecondGrid::MillisecondGrid(std::vector<Point> tempos)
{
    if (tempos.empty()) {
        tempos.emplace_back();
    }
    // Where the ticks so far put the last tempo. Placing the next from there keeps rounding from adding up.
    double placedTime = tempos.front().time;
    for (const Point& point : tempos) {
        Tick tick;
        if (!m_spans.empty()) {
            const Span& last = m_spans.back();
            if (last.time == point.time) {
                continue;
            }
            const Tick passed = std::max(Tick(1), lengthOf(point.time - placedTime, last.beatLength));
            tick = last.tick + passed;
            placedTime += toBeats(passed) * last.beatLength;
        }
        m_spans.push_back({point.time, 60000 / point.bpm, tick});
    }
}

std::vector<MillisecondGrid::Span>::const_iterator MillisecondGrid::spanAt(double milliseconds) const
{
    return std::ranges::upper_bound(m_spans.begin() + 1, m_spans.end(), milliseconds, {}, &Span::time) - 1;
}

Tick MillisecondGrid::tickAt(double milliseconds) const
{
    const auto span = spanAt(milliseconds);
    const Tick tick = span->tick + fromBeats((milliseconds - span->time) / span->beatLength);
    return span + 1 == m_spans.end() ? tick : std::min(tick, span[1].tick);
}

NotePlace MillisecondGrid::placeAt(double milliseconds) const
{
    const auto placed = [&](Tick tick, double time) {
        const double slack = milliseconds == std::round(milliseconds) ? 0.4 : 1e-4;
        const bool roundsBack = std::abs(time - milliseconds) < slack;
        return NotePlace{tick,
                         roundsBack ? Seconds() : Seconds((milliseconds - m_spans.front().time) / 1000)};
    };
    const auto span = spanAt(milliseconds);
    const double toNext = span + 1 == m_spans.end() ? HUGE_VAL : span[1].time - milliseconds;
    if (toNext < std::min(roundingReach, std::abs(milliseconds - span->time))) {
        return placed(span[1].tick, span[1].time);
    }
    const Tick passed = tickAt(milliseconds) - span->tick;
    for (const int parts : usualBeatParts) {
        const Tick step = oneBeat / parts;
        const Tick nearest = step * floorSteps(passed + step / 2, step);
        const double time = span->time + toBeats(nearest) * span->beatLength;
        if (std::abs(time - milliseconds) < roundingReach && time - milliseconds < toNext) {
            return placed(span->tick + nearest, time);
        }
    }
    return {span->tick + passed};
}

NotePlace MillisecondGrid::placeAfter(const NotePlace& head, double headMilliseconds,
                                      double milliseconds) const
{
    const NotePlace place = placeAt(milliseconds);
    if (milliseconds <= headMilliseconds) {
        return head;
    }
    if (place.tick > head.tick) {
        return place;
    }
    return {std::max(tickAt(milliseconds), head.tick + Tick(1)),
            Seconds((milliseconds - m_spans.front().time) / 1000)};
}

} // namespace holdline
