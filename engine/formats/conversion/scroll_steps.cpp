#include "engine/formats/conversion/steps.h"

#include <QCoreApplication>

#include <set>

namespace holdline {
namespace {

using Basis = ScrollGroup::Basis;

bool isPauseOrSkip(const Event& event)
{
    const auto* tempo = event.as<Tempo>();
    return tempo && *tempo != Tempo{tempo->bpm};
}

/// How fast a group's progress passes at this tempo, against the clock.
double paceOf(Basis basis, double baseBpm, double bpm)
{
    return basis == Basis::Time ? 1 : bpm / baseBpm;
}

/// Halves a ramp until steps at each piece's mean speed stay close to it. They meet it at each piece's ends.
class RampBaker {
public:
    /// `progress` is the group's curve without any speed changes.
    RampBaker(const ScrollCurve& progress, const Event& ramp, const Event& next, double tolerance)
        : m_progress(progress), m_ramp(*ramp.as<Speed>()), m_start(progress.at(ramp.tick).value),
          m_tolerance(tolerance)
    {
        const double length = progress.at(next.tick).value - m_start;
        m_slope = length > 0 ? (next.as<Speed>()->speed - m_ramp.speed) / length : 0;
        split(ramp.tick, next.tick, 12);
    }

    std::vector<Event> steps;

private:
    void split(Tick from, Tick to, int splitsLeft)
    {
        const double first = m_progress.at(from).value - m_start;
        const double last = m_progress.at(to).value - m_start;
        const double worstError = std::abs(m_slope) * (last - first) * (last - first) / 8;
        if (worstError > m_tolerance && splitsLeft > 0 && to - from > Tick(1)) {
            const Tick middle = from + (to - from) / 2;
            split(from, middle, splitsLeft - 1);
            split(middle, to, splitsLeft - 1);
        } else {
            steps.push_back(
                {.tick = from, .value = Speed{m_ramp.group, m_ramp.speed + m_slope * (first + last) / 2}});
        }
    }

    const ScrollCurve& m_progress;
    Speed m_ramp;
    double m_start;
    double m_tolerance;
    double m_slope = 0;
};

} // namespace

void mergeGroups(Conversion& conversion)
{
    ChartInfo info = conversion.chart.info();
    if (info.groups.size() == 1) {
        return;
    }
    std::vector<std::size_t> followers(info.groups.size());
    for (const Note& note : conversion.chart.notes()) {
        ++followers[note.group];
    }
    const auto kept = static_cast<GroupIndex>(std::ranges::max_element(followers) - followers.begin());
    const QString what = QCoreApplication::translate("Losses", "Notes moved to the one scroll group");
    conversion.changeNotes([&](Note& note) {
        if (note.group != kept) {
            conversion.lose(what, note.tick);
        }
        note.group = 0;
    });
    conversion.filterEvents([&](Event& event) {
        if (groupOf(event).value_or(kept) != kept) {
            conversion.lose(
                QCoreApplication::translate("Losses", "Speed changes of other scroll groups dropped"),
                event.tick);
            return false;
        }
        std::visit(
            [](auto& value) {
                if constexpr (requires { value.group; }) {
                    value.group = 0;
                }
            },
            event.value);
        return true;
    });
    info.groups = {ScrollGroup(info.groups[kept])};
    conversion.chart.setInfo(std::move(info));
}

void bakeRamps(Conversion& conversion)
{
    const Chart& chart = conversion.chart;
    const auto isRamp = [](const Event& event) { return event.as<Speed>() && event.as<Speed>()->ramps; };
    if (std::ranges::none_of(chart.events(), isRamp)) {
        return;
    }
    std::vector<Event> tempos;
    std::ranges::copy_if(chart.events(), std::back_inserter(tempos), &Event::as<Tempo>);
    const Timing progress(std::move(tempos), chart.info().groups);

    std::vector<Event> events(chart.events().begin(), chart.events().end());
    std::vector<std::optional<std::size_t>> openRamps(chart.info().groups.size());
    for (std::size_t index = 0; index < chart.events().size(); ++index) {
        const Event& event = chart.events()[index];
        const auto* speed = event.as<Speed>();
        if (!speed) {
            continue;
        }
        if (const auto ramp = openRamps[speed->group]) {
            const Event& start = chart.events()[*ramp];
            const RampBaker baker(progress.curve(speed->group), start, event,
                                  conversion.options.rampTolerance);
            events[*ramp].value = baker.steps.front().value;
            events.insert(events.end(), baker.steps.begin() + 1, baker.steps.end());
            conversion.lose(QCoreApplication::translate("Losses", "Speed ramps baked into steps"),
                            start.tick);
        }
        openRamps[speed->group] = speed->ramps ? std::optional(index) : std::nullopt;
        events[index].value = Speed{speed->group, speed->speed};
    }
    conversion.chart.setEvents(std::move(events));
}

void rebaseScrolling(Conversion& conversion, Basis basis, double baseBpm)
{
    const auto byBeats = [](const ScrollGroup& group) { return group.basis == Basis::Beats; };
    if (basis != Basis::Beats && std::ranges::any_of(conversion.chart.info().groups, byBeats)) {
        flattenPauses(conversion);
    }
    const Chart before = conversion.chart;
    ChartInfo info = before.info();
    const bool startsFreezing = basis == Basis::Beats && !std::ranges::all_of(info.groups, byBeats);

    std::set<Tick> tempoTicks{before.notes().empty() ? Tick(0)
                                                     : std::min(Tick(0), before.notes().begin()->tick)};
    for (const Event& event : before.events()) {
        if (event.as<Tempo>()) {
            tempoTicks.insert(event.tick);
        }
        if (startsFreezing && isPauseOrSkip(event)) {
            conversion.lose(
                QCoreApplication::translate("Losses", "Pauses and skips that now move the scrolling"),
                event.tick);
        }
    }
    const auto factorAt = [&](GroupIndex group, Tick tick) {
        const ScrollGroup& old = before.info().groups[group];
        const double bpm = before.timing().tempo().bpmAt(tick);
        return paceOf(old.basis, old.baseBpm, bpm) / paceOf(basis, baseBpm, bpm);
    };

    std::vector<Event> events(before.events().begin(), before.events().end());
    std::set<std::pair<GroupIndex, Tick>> changes;
    for (Event& event : events) {
        if (auto* speed = std::get_if<Speed>(&event.value)) {
            speed->speed *= factorAt(speed->group, event.tick);
            changes.emplace(speed->group, event.tick);
        }
    }
    for (std::size_t index = 0; index < info.groups.size(); ++index) {
        const auto group = static_cast<GroupIndex>(index);
        double lastFactor = 1;
        for (const Tick tick : tempoTicks) {
            const double factor = factorAt(group, tick);
            if (std::abs(factor / lastFactor - 1) > 1e-12 && !changes.contains({group, tick})) {
                const double speed = before.timing().curve(group).speedAt(tick);
                events.push_back({.tick = tick, .value = Speed{group, speed * factor}});
            }
            lastFactor = factor;
        }
        info.groups[index].basis = basis;
        info.groups[index].baseBpm = basis == Basis::Time ? info.groups[index].baseBpm : baseBpm;
    }
    conversion.chart.setInfo(std::move(info));
    conversion.chart.setEvents(std::move(events));
}

} // namespace holdline
