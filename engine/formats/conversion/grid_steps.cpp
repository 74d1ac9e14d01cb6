#include "engine/chart/band.h"
#include "engine/chart/validity.h"
#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace holdline {
namespace {

/// The ticks of a chart that become the multiples of a step, numbered from tick 0. Like the editor's grid,
/// they start afresh on each metre, so the cell before one may be longer or shorter than a step.
class GridLines {
public:
    GridLines(std::span<const Event> events, Tick step) : m_step(step), m_restarts(1)
    {
        for (const Event& event : events) {
            const Tick length = event.tick - m_restarts.back().tick;
            if (event.as<Metre>() && length > Tick(0) && length.value % step.value != 0) {
                const std::int64_t cells = std::max<std::int64_t>(1, floorSteps(length + step / 2, step));
                m_restarts.push_back({event.tick, m_restarts.back().line + cells});
            }
        }
    }

    struct Restart {
        Tick tick;
        std::int64_t line = 0;
    };
    std::span<const Restart> restarts() const { return std::span(m_restarts).subspan(1); }

    Tick tickOf(std::int64_t line) const
    {
        const Restart& from =
            std::ranges::upper_bound(m_restarts.begin() + 1, m_restarts.end(), line, {}, &Restart::line)[-1];
        return from.tick + m_step * (line - from.line);
    }

    std::int64_t atOrBefore(Tick tick) const
    {
        const auto next =
            std::ranges::upper_bound(m_restarts.begin() + 1, m_restarts.end(), tick, {}, &Restart::tick);
        const std::int64_t line = next[-1].line + floorSteps(tick - next[-1].tick, m_step);
        return next == m_restarts.end() ? line : std::min(line, next->line - 1);
    }

    bool holds(Tick tick) const { return tickOf(atOrBefore(tick)) == tick; }
    std::int64_t atOrAfter(Tick tick) const { return atOrBefore(tick) + (holds(tick) ? 0 : 1); }
    std::int64_t nearest(Tick tick) const
    {
        const std::int64_t line = atOrBefore(tick);
        return tick - tickOf(line) <= tickOf(line + 1) - tick ? line : line + 1;
    }

private:
    Tick m_step;
    std::vector<Restart> m_restarts;
};

/// One tempo event at most on each line, such that every line keeps its time: a cell in which the tempo
/// changes, or whose length does, gets the mean tempo that fills it.
std::vector<Event> temposOnGrid(const Chart& chart, const GridLines& lines, Tick step)
{
    std::map<std::int64_t, Event> byLine;
    const auto tempoOn = [&](std::int64_t line) -> Tempo& {
        return std::get<Tempo>(byLine.try_emplace(line, Event{.tick = step * line}).first->second.value);
    };
    std::set<std::int64_t> unevenCells;
    std::vector<Event> unpaused;
    for (const Event& event : chart.events()) {
        const auto* tempo = event.as<Tempo>();
        if (!tempo) {
            continue;
        }
        unpaused.push_back({.tick = event.tick, .value = Tempo{.bpm = tempo->bpm, .skip = tempo->skip}});
        const std::int64_t line = lines.atOrAfter(event.tick);
        Tempo& moved = tempoOn(line);
        byLine[line].extras = event.extras;
        moved.bpm = tempo->bpm ? tempo->bpm : moved.bpm;
        moved.delay += tempo->delay;
        moved.skip = std::max(moved.skip, step * (lines.atOrBefore(event.tick + tempo->skip) - line));
        if (tempo->stop > Seconds(0)) {
            tempoOn(lines.atOrBefore(event.tick)).stop += tempo->stop;
        }
        for (const Tick tick : {event.tick, event.tick + tempo->skip}) {
            if (!lines.holds(tick)) {
                unevenCells.insert(lines.atOrBefore(tick));
            }
        }
    }
    for (const GridLines::Restart& restart : lines.restarts()) {
        unevenCells.insert(restart.line - 1);
    }
    const TempoMap map(unpaused);
    for (const std::int64_t line : unevenCells) {
        constexpr double fastestFiller = 1e6;
        const Seconds length = map.timeAt(lines.tickOf(line + 1)) - map.timeAt(lines.tickOf(line));
        tempoOn(line).bpm =
            std::clamp(toBeats(step) * 60 / std::max(1e-12, length.value), limits::minBpm, fastestFiller);
        tempoOn(line + 1).bpm = map.bpmAt(lines.tickOf(line + 1));
    }
    std::vector<Event> events;
    events.reserve(byLine.size());
    for (const auto& [line, event] : byLine) {
        events.push_back(event);
    }
    return events;
}

} // namespace

void shiftNegativeBeats(Conversion& conversion)
{
    const Chart before = conversion.chart;
    Tick earliest = before.notes().empty() ? Tick(0) : std::min(Tick(0), before.notes().begin()->tick);
    earliest = before.events().empty() ? earliest : std::min(earliest, before.events().front().tick);
    const Bar bar = before.bars().at(earliest);
    // Gimmick charts have bars of many thousand beats.
    const Tick usualBar = Metre().barLength();
    const Tick barStart =
        earliest - bar.start > usualBar * 4 ? usualBar * floorSteps(earliest, usualBar) : bar.start;
    const Tick start = earliest < Tick(0) ? barStart : Tick(0);

    std::vector<Event> events(before.events().begin(), before.events().end());
    const std::span<const Event> first = before.timing().eventsBetween(start, start);
    if (std::ranges::none_of(
            first, [](const Event& event) { return event.as<Tempo>() && event.as<Tempo>()->bpm; })) {
        events.push_back({.tick = start, .value = Tempo{before.timing().tempo().bpmAt(start)}});
    }
    if (start < Tick(0) && std::ranges::none_of(first, &Event::as<Metre>)) {
        events.push_back({.tick = start, .value = bar.metre});
    }
    for (Event& event : events) {
        event.tick -= start;
    }
    conversion.chart.setEvents(std::move(events));
    if (start < Tick(0)) {
        conversion.changeNotes([&](Note& note) { note.tick -= start; });
        ChartInfo info = before.info();
        info.offset += before.timeAt(Tick(0)) - conversion.chart.timeAt(-start);
        conversion.chart.setInfo(std::move(info));
    }
}

void fitToGrid(Conversion& conversion, Tick step)
{
    const Chart before = conversion.chart;
    const GridLines lines(before.events(), step);
    bool movesTempos = !lines.restarts().empty();
    bool movesEvents = movesTempos;
    for (const Event& event : before.events()) {
        const auto* tempo = event.as<Tempo>();
        if (lines.holds(event.tick) && (!tempo || lines.holds(event.tick + tempo->skip))) {
            continue;
        }
        conversion.lose(
            QCoreApplication::translate("Losses", "Tempo, speed and other changes moved to the grid"),
            event.tick);
        movesTempos = movesTempos || tempo;
        movesEvents = true;
    }
    for (const GridLines::Restart& restart : lines.restarts()) {
        conversion.lose(QCoreApplication::translate(
                            "Losses", "Bars that start off the grid, reached by a brief change of tempo"),
                        restart.tick);
    }
    if (movesEvents) {
        std::vector<Event> events = movesTempos ? temposOnGrid(before, lines, step) : std::vector<Event>();
        for (const Event& event : before.events()) {
            if (!movesTempos || !event.as<Tempo>()) {
                // New ids keep the order of events that come to share a tick.
                events.push_back({{}, step * lines.nearest(event.tick), event.value, event.extras});
            }
        }
        conversion.chart.setEvents(std::move(events));
    }
    conversion.changeNotes([&](Note& note) {
        const Tick early = step * lines.atOrBefore(note.tick);
        const Tick late = step * lines.atOrAfter(note.tick);
        const auto shiftTo = [&](Tick tick) {
            return std::abs((conversion.chart.timeAt(tick) - before.timeAt(note.tick)).value);
        };
        note.tick = early == late || shiftTo(early) <= shiftTo(late) ? early : late;
    });
    placeRiders(conversion.chart);
}

} // namespace holdline
