#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

#include <map>

namespace holdline {
namespace {

/// What a pause is filled with is a multiple of this, so that later notes stay on the usual grids.
constexpr Tick fillerStep = oneBeat / 16;

/// A tick on which the tempo map does something, and the three ticks that it becomes.
struct PausePoint {
    Tempo tempo;
    bool skips = false; ///< The beats from here to the next point.
    Tick reached, due, left;
};

class PauseFlattener {
public:
    explicit PauseFlattener(const Chart& chart) : m_chart(chart)
    {
        const Tick firstNote = chart.notes().empty() ? Tick(0) : chart.notes().begin()->tick;
        m_points = {{Tick(0), {}}, {std::min({Tick(0), firstNote, chart.events().front().tick}), {}}};
        for (const Event& event : chart.events()) {
            if (const auto* tempo = event.as<Tempo>()) {
                Tempo& sum = m_points[event.tick].tempo;
                sum = {{}, sum.delay + tempo->delay, sum.stop + tempo->stop, std::max(sum.skip, tempo->skip)};
                m_points.try_emplace(event.tick + tempo->skip);
            }
        }
        placePoints();
    }

    Tick tickFor(Tick tick) const
    {
        const auto& [start, point] = *std::prev(m_points.upper_bound(tick));
        return tick == start ? point.due : point.left + (point.skips ? Tick(0) : tick - start);
    }

    std::vector<Event> events() const
    {
        std::vector<Event> events = tempos();
        addSpeeds(events);
        std::map<Tick, Event> metres = restartedBars();
        for (Event event : m_chart.events()) {
            if (auto* zoom = std::get_if<Zoom>(&event.value); zoom && !zoom->inSeconds) {
                const Seconds end = m_chart.timeAt(event.tick + fromBeats(zoom->duration));
                *zoom = {zoom->group, zoom->factor, (end - m_chart.timeAt(event.tick)).value, true};
            }
            event.tick = tickFor(event.tick);
            if (event.as<Metre>()) {
                metres[event.tick] = event;
            } else if (!event.as<Tempo>() && !event.as<Speed>()) {
                events.push_back(std::move(event));
            }
        }
        for (const auto& [tick, metre] : metres) {
            events.push_back(metre);
        }
        // Ticks that were apart may now be one, where the ids decide the order.
        for (Event& event : events) {
            event.id = {};
        }
        return events;
    }

private:
    void placePoints()
    {
        Tick lastTick = m_points.begin()->first;
        Tick skipEnd = lastTick;
        PausePoint last;
        for (auto& [tick, point] : m_points) {
            const double bpm = m_chart.timing().tempo().bpmAt(tick);
            const auto filler = [&](Seconds pause) {
                const double steps = std::clamp(pause.value * bpm / 60 / toBeats(fillerStep), 1.0, 4096.0);
                return pause > Seconds(1e-7) ? fillerStep * std::llround(steps) : Tick(0);
            };
            skipEnd = std::max(skipEnd, tick + point.tempo.skip);
            point.tempo.bpm = bpm;
            point.skips = tick < skipEnd;
            point.reached = last.left + (last.skips ? Tick(0) : tick - lastTick);
            point.due = point.reached + filler(point.tempo.delay);
            point.left = point.due + filler(point.tempo.stop);
            last = point;
            lastTick = tick;
        }
        const Tick origin = m_points[Tick(0)].reached;
        for (auto& [tick, point] : m_points) {
            point.reached -= origin;
            point.due -= origin;
            point.left -= origin;
        }
    }

    std::vector<Event> tempos() const
    {
        std::map<Tick, double> bpms;
        for (const auto& [tick, point] : m_points) {
            if (point.due > point.reached) {
                bpms[point.reached] = toBeats(point.due - point.reached) * 60 / point.tempo.delay.value;
            }
            if (point.left > point.due) {
                bpms[point.due] = toBeats(point.left - point.due) * 60 / point.tempo.stop.value;
            }
            bpms[point.left] = *point.tempo.bpm;
        }
        std::vector<Event> events;
        for (const auto& [tick, bpm] : bpms) {
            if (events.empty() || events.back().as<Tempo>()->bpm != bpm) {
                events.push_back({.tick = tick, .value = Tempo{bpm}});
            }
        }
        return events;
    }

    void addSpeeds(std::vector<Event>& events) const
    {
        const std::vector<ScrollGroup>& groups = m_chart.info().groups;
        std::map<std::pair<GroupIndex, Tick>, Event> speeds;
        for (Event event : m_chart.events()) {
            if (const auto* speed = event.as<Speed>()) {
                event.tick = tickFor(event.tick);
                speeds[{speed->group, event.tick}] = event;
            }
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const auto group = static_cast<GroupIndex>(index);
            const auto set = [&](Tick tick, double speed) {
                speeds[{group, tick}] = {.tick = tick, .value = Speed{group, speed}};
            };
            for (const auto& [tick, point] : m_points) {
                if (groups[index].basis != ScrollGroup::Basis::Beats || point.left == point.reached) {
                    continue;
                }
                speeds.erase({group, point.due});
                set(point.reached, 0);
                if (!point.skips || !speeds.contains({group, point.left})) {
                    set(point.left, m_chart.timing().curve(group).speedAt(tick));
                }
            }
        }
        for (const auto& [place, speed] : speeds) {
            events.push_back(speed);
        }
    }

    /// The first bar line after each pause or skip stays with its notes.
    std::map<Tick, Event> restartedBars() const
    {
        std::map<Tick, Event> metres;
        for (const auto& [tick, point] : m_points) {
            if (point.skips || point.left != point.reached) {
                const Bar bar = m_chart.bars().at(m_chart.bars().at(tick + point.tempo.skip).end);
                metres[tickFor(bar.start)] = {.tick = tickFor(bar.start), .value = bar.metre};
            }
        }
        return metres;
    }

    Chart m_chart;
    std::map<Tick, PausePoint> m_points;
};

} // namespace

void flattenPauses(Conversion& conversion)
{
    bool hasAny = false;
    for (const Event& event : conversion.chart.events()) {
        const Tempo tempo = event.as<Tempo>() ? *event.as<Tempo>() : Tempo();
        if (tempo.delay + tempo.stop > Seconds(0)) {
            conversion.lose(QCoreApplication::translate("Losses", "Pauses turned into plain tempo"),
                            event.tick);
        }
        if (tempo.skip > Tick(0)) {
            conversion.lose(QCoreApplication::translate("Losses", "Skipped beats cut out"), event.tick);
        }
        hasAny = hasAny || tempo != Tempo{tempo.bpm};
    }
    if (!hasAny) {
        return;
    }
    bakeRamps(conversion);
    const PauseFlattener flattener(conversion.chart);
    conversion.changeNotes([&](Note& note) { note.tick = flattener.tickFor(note.tick); });
    conversion.chart.setEvents(flattener.events());
    ChartInfo info = conversion.chart.info();
    for (ScrollGroup& group : info.groups) {
        group.basis =
            group.basis == ScrollGroup::Basis::Beats ? ScrollGroup::Basis::TempoScaled : group.basis;
    }
    conversion.chart.setInfo(std::move(info));
}

} // namespace holdline
