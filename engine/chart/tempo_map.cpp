#include "engine/chart/tempo_map.h"

#include <map>

namespace holdline {
namespace {

/// One point for each tick on which something changes, ends of skips and tick 0 included.
std::map<Tick, Tempo> mergedPoints(std::span<const Event> events)
{
    std::map<Tick, Tempo> points{{Tick(0), {}}};
    for (const Event& event : events) {
        if (const auto* tempo = event.as<Tempo>()) {
            Tempo& point = points[event.tick];
            point = {tempo->bpm ? tempo->bpm : point.bpm, point.delay + tempo->delay,
                     point.stop + tempo->stop, std::max(point.skip, tempo->skip)};
            points.try_emplace(event.tick + tempo->skip);
        }
    }
    return points;
}

} // namespace

TempoMap::TempoMap(std::span<const Event> events)
{
    const std::map<Tick, Tempo> points = mergedPoints(events);
    const auto firstTempo =
        std::ranges::find_if(points, [](const auto& point) { return point.second.bpm.has_value(); });
    const double firstBpm = firstTempo == points.end() ? defaultBpm : *firstTempo->second.bpm;
    m_leadIn = {points.begin()->first, firstBpm, 60 / firstBpm};

    Span last = m_leadIn;
    Tick skipEnd = last.tick;
    Seconds origin;
    m_spans.reserve(points.size());
    for (const auto& [tick, point] : points) {
        skipEnd = std::max(skipEnd, tick + point.skip);
        Span span{tick, point.bpm.value_or(last.bpm)};
        span.secondsPerBeat = tick < skipEnd ? 0 : 60 / span.bpm;
        span.reached = last.left + Seconds(toBeats(tick - last.tick) * last.secondsPerBeat);
        span.due = span.reached + point.delay;
        span.left = span.due + point.stop;
        span.playedBeats = last.playedBeats + (span.reached - last.reached).value * last.bpm / 60;
        origin = tick == Tick(0) ? span.reached : origin;
        m_spans.push_back(last = span);
    }
    const auto shift = [&](Span& span) {
        span.reached -= origin;
        span.due -= origin;
        span.left -= origin;
    };
    shift(m_leadIn);
    std::ranges::for_each(m_spans, shift);
}

const TempoMap::Span& TempoMap::spanAt(Tick tick) const
{
    const auto after = std::ranges::upper_bound(m_spans, tick, {}, &Span::tick);
    return after == m_spans.begin() ? m_leadIn : after[-1];
}

const TempoMap::Span& TempoMap::spanAt(Seconds time) const
{
    const auto after = std::ranges::upper_bound(m_spans, time, {}, &Span::reached);
    return after == m_spans.begin() ? m_leadIn : after[-1];
}

Seconds TempoMap::timeAt(Tick tick) const
{
    const Span& span = spanAt(tick);
    return tick == span.tick ? span.due
                             : span.left + Seconds(toBeats(tick - span.tick) * span.secondsPerBeat);
}

double TempoMap::beatAt(Seconds time) const
{
    const Span& span = spanAt(time);
    const bool paused = time >= span.reached && time <= span.left;
    return toBeats(span.tick) + (paused ? 0 : (time - span.left).value / span.secondsPerBeat);
}

Tick TempoMap::firstTickAfter(Seconds time) const
{
    // Searching with timeAt() itself keeps the two in agreement to the last bit.
    const Tick guess = tickAt(time);
    Tick due = guess;
    Tick waiting = guess;
    for (Tick step(1); due > -maxTick && timeAt(due) > time; step += step) {
        due = std::max(-maxTick, guess - step);
    }
    for (Tick step(1); waiting < maxTick && timeAt(waiting) <= time; step += step) {
        waiting = std::min(maxTick, guess + step);
    }
    while (waiting - due > Tick(1)) {
        const Tick middle = due + (waiting - due) / 2;
        (timeAt(middle) > time ? waiting : due) = middle;
    }
    return waiting;
}

double TempoMap::bpmAt(Tick tick) const
{
    return spanAt(tick).bpm;
}

double TempoMap::playedBeatsAt(Seconds time) const
{
    const Span& span = spanAt(time);
    return span.playedBeats + (time - span.reached).value * span.bpm / 60;
}

} // namespace holdline
