#include "engine/edit/grid_fitting.h"

#include "engine/chart/shared_timing.h"
#include "engine/edit/moving_contents.h"

#include <set>

namespace holdline {
namespace {

/// A grid is not bent for less than this.
constexpr Seconds unheardError{0.003};

std::vector<Event> tempoEventsOf(const Chart& chart)
{
    std::vector<Event> events;
    std::ranges::copy_if(chart.events(), std::back_inserter(events), &Event::as<Tempo>);
    return events;
}

void setOffset(Draft& draft, Seconds offset)
{
    ChartInfo info = draft.chart().info();
    info.offset = Seconds(std::round(offset.value * 1e6) / 1e6);
    draft.setInfo(std::move(info));
}

/// Changes the tempo event on the tick, or adds one.
void putBpm(Draft& draft, Tick tick, double bpm)
{
    std::optional<Event> last;
    for (const Event& event : draft.chart().timing().eventsBetween(tick, tick)) {
        if (event.as<Tempo>()) {
            last = event;
        }
    }
    if (last) {
        std::get<Tempo>(last->value).bpm = bpm;
        draft.put(*last);
    } else {
        draft.add(Event{.tick = tick, .value = Tempo{.bpm = bpm}});
    }
}

/// The tempo that makes the way from one tick to the next take longer by `extra`.
double bentBpm(const Chart& chart, Tick from, Tick to, Seconds extra)
{
    Tick skipped;
    for (const Event& event : chart.timing().eventsBetween(from, from)) {
        skipped = std::max(skipped, event.as<Tempo>() ? event.as<Tempo>()->skip : Tick());
    }
    const double bpm = chart.timing().tempo().bpmAt(from);
    const double seconds = toBeats(to - from - skipped) * 60 / bpm;
    const double stretch = 1 + extra.value / seconds;
    if (seconds <= 0 || stretch <= 0.25 || stretch >= 4) {
        throw Refusal{
            translatable("Core", "The beat cannot move that far against the tempo changes beside it.")};
    }
    return std::round(bpm / stretch * 1e6) / 1e6;
}

/// Changes the tempo between two ticks so that the second falls at the time.
void stretchOnto(Draft& draft, Tick from, Tick to, Seconds time)
{
    const Seconds error = time - draft.chart().timeAt(to);
    if (std::abs(error.value) > 1e-6) {
        putBpm(draft, to, draft.chart().timing().tempo().bpmAt(to));
        putBpm(draft, from, bentBpm(draft.chart(), from, to, error));
    }
}

/// Adds the map's tempos from beat `first` up to `last`, with `first` on the tick.
void addTempos(Draft& draft, const BeatMap& map, std::int64_t first, std::int64_t last, Tick tick)
{
    putBpm(draft, tick, map.bpmAt(map.timeOf(static_cast<double>(first) + 0.5)));
    for (const BeatMap::Change& change : std::span(map.changes).subspan(1)) {
        if (change.beat > first && change.beat < last) {
            draft.add(
                Event{.tick = tick + oneBeat * (change.beat - first), .value = Tempo{.bpm = change.bpm}});
        }
    }
}

/// Removes new tempo changes that change nothing.
void removeRepeats(Draft& draft)
{
    std::optional<double> bpm;
    for (const Event& event : tempoEventsOf(draft.chart())) {
        const Tempo& tempo = *event.as<Tempo>();
        if (bpm && tempo == Tempo{.bpm = bpm} && event.tick != Tick(0) &&
            !draft.before().timing().find(event.id)) {
            draft.remove(event.id);
        }
        bpm = tempo.bpm ? tempo.bpm : bpm;
    }
}

/// Ends the stretch with an odd bar, if the old chart's next one would not start where it did.
void resumeBarsAfter(Draft& draft, const Chart& old, const RecountedStretch& stretch)
{
    const Bar bar = old.bars().at(old.bars().at(stretch.to - Tick(1)).end);
    const Tick start = bar.start + stretch.added;
    if (const Bar now = draft.chart().bars().at(start); now.start != start || now.metre != bar.metre) {
        draft.add(Event{.tick = start, .value = bar.metre});
    }
}

/// Where the map, with its beat `zero` on tick 0, gains or loses beats and then is the chart's own grid
/// again.
std::vector<RecountedStretch> recountedStretches(const Chart& chart, const BeatMap& map, std::int64_t zero)
{
    // Two grids that only cross do not keep so close for so long.
    constexpr Seconds sameBeat{0.001};
    constexpr int sharedBeats = 8;
    const auto isShared = [&](Tick tick, Tick added) {
        const Seconds time = map.timeOf(toBeats(tick + added) + static_cast<double>(zero));
        return std::abs((time - chart.timeAt(tick)).value) < sameBeat.value;
    };
    // The author has moved the bar starts, which counts every beat anew.
    if (map.beatNear(chart.info().offset) != zero) {
        return {};
    }
    // They can part or meet only where one of them changes.
    std::set<Tick> places;
    for (const Event& event : tempoEventsOf(chart)) {
        places.insert(nearestBeat(chart, chart.timeAt(event.tick)));
    }
    for (const BeatMap::Change& change : map.changes) {
        places.insert(nearestBeat(chart, change.time));
    }
    std::vector<RecountedStretch> stretches;
    RecountedStretch next{.from = -maxTick};
    for (const Tick place : places) {
        const Tick added = oneBeat * (map.beatNear(chart.timeAt(place)) - zero) - place;
        int shared = 0;
        while (shared < sharedBeats && isShared(place + oneBeat * shared, added)) {
            ++shared;
        }
        if (added != next.added && shared == sharedBeats && added.value % oneBeat.value == 0) {
            next = stretches.emplace_back(RecountedStretch{next.from, place, added});
        }
        next.from = added == next.added && shared > 0 ? place : next.from;
    }
    return stretches;
}

/// The chart's metres, moved along with the beats. One on a beat that is gone is left out.
std::vector<Event> metresAfter(const Chart& chart, std::span<const RecountedStretch> stretches)
{
    std::vector<Event> metres;
    for (Event event : chart.events()) {
        if (const auto tick = recounted(event.tick, stretches); tick && event.as<Metre>()) {
            event.tick = *tick;
            metres.push_back(event);
        }
    }
    return metres;
}

/// Groups that scroll by the beat keep their speed on screen.
void scaleBaseTempos(Draft& draft, double factor)
{
    ChartInfo info = draft.chart().info();
    for (ScrollGroup& group : info.groups) {
        group.baseBpm *= group.basis == ScrollGroup::Basis::Time ? 1 : factor;
    }
    draft.setInfo(std::move(info));
}

} // namespace

Tick nearestBeat(const Chart& chart, Seconds time)
{
    return chart.bars().snap(chart.tickAt(time), 4);
}

void replaceTiming(Draft& draft, Seconds offset, std::span<const Event> events)
{
    const Chart chart = draft.chart();
    std::vector<Event> added(events.begin(), events.end());
    for (const Event& event : chart.events()) {
        if (!event.as<Tempo>() && !event.as<Metre>()) {
            continue;
        }
        // An event on beat 0 is changed rather than replaced, which keeps what a game stored on it.
        const auto same =
            event.tick != Tick(0) ? added.end() : std::ranges::find_if(added, [&](const Event& other) {
                return other.tick == event.tick && other.value.index() == event.value.index();
            });
        if (same == added.end()) {
            draft.remove(event.id);
        } else {
            draft.put(Event{event.id, event.tick, same->value, event.extras});
            added.erase(same);
        }
    }
    for (Event& event : added) {
        draft.add(std::move(event));
    }
    setOffset(draft, offset);
}

bool hasOwnBars(const Song& song, std::size_t chartIndex)
{
    const Chart& chart = song.charts[chartIndex];
    const Metre metre = chart.bars().at(Tick(0)).metre;
    return !chart.notes().empty() || metre.denominator != 4 || metre.numerator > 5 ||
           std::ranges::any_of(chartsSharingWith(song, chartIndex),
                               [&](std::size_t other) { return !song.charts[other].notes().empty(); });
}

void setGrid(Draft& draft, BeatMap map)
{
    const Chart chart = draft.chart();
    const bool keepsBars = hasOwnBars(draft.songBefore(), draft.chartIndex());
    map.countFrom(Seconds(0));
    const std::int64_t zero = keepsBars ? map.barNear(chart.info().offset) : 0;
    std::vector<Event> events;
    for (const BeatMap::Change& change : map.changes) {
        // The opening tempo reaches back for ever, so it can lie on beat 0 if no other comes before that.
        const bool opens = events.empty() && (map.changes.size() == 1 || map.changes[1].beat > zero);
        events.push_back(
            {.tick = opens ? Tick(0) : oneBeat * (change.beat - zero), .value = Tempo{.bpm = change.bpm}});
    }
    std::vector<RecountedStretch> stretches;
    if (keepsBars) {
        stretches = recountedStretches(chart, map, zero);
        std::ranges::copy(metresAfter(chart, stretches), std::back_inserter(events));
    } else {
        for (const BeatMap::BarRun& run : map.bars) {
            events.push_back(
                {.tick = oneBeat * run.beat, .value = Metre{static_cast<double>(run.beatsInBar), 4}});
        }
    }
    replaceTiming(draft, map.timeOf(static_cast<double>(zero)), events);
    for (const RecountedStretch& stretch : stretches) {
        resumeBarsAfter(draft, chart, stretch);
    }
    if (!stretches.empty()) {
        makeRoom(draft, stretches);
    }
}

void setGridWithin(Draft& draft, BeatMap map, TimeSpan span)
{
    const Chart chart = draft.chart();
    const std::int64_t first = map.beatNear(span.from);
    const std::int64_t last = std::max(first + 1, map.beatNear(span.to));
    const auto timeOf = [&](std::int64_t beat) { return map.timeOf(static_cast<double>(beat)); };
    const Tick start = nearestBeat(chart, timeOf(first));
    if (const Seconds gap = chart.timeAt(start) - timeOf(first); std::abs(gap.value) < unheardError.value) {
        map.shift(gap);
    }
    const Tick end = start + oneBeat * (last - first);
    const Tick before = start - oneBeat;
    const Tick after = std::max(nearestBeat(chart, timeOf(last)), start) + oneBeat;
    const Tick added = end + oneBeat - after;
    const bool opensSong = start <= Tick(0);

    for (const Event& event : chart.events()) {
        const bool isTiming = event.as<Tempo>() || event.as<Metre>();
        if (isTiming && event.tick >= after) {
            draft.put(Event{event.id, event.tick + added, event.value, event.extras});
        } else if (event.as<Tempo>() ? opensSong || event.tick > before : isTiming && event.tick > end) {
            draft.remove(event.id);
        }
    }
    addTempos(draft, map, first, last, start);
    putBpm(draft, after + added, chart.timing().tempo().bpmAt(after));
    if (opensSong) {
        shiftGrid(draft, timeOf(first) - draft.chart().timeAt(start));
    } else {
        stretchOnto(draft, before, start, timeOf(first));
    }
    stretchOnto(draft, end, after + added, chart.timeAt(after));
    removeRepeats(draft);

    const RecountedStretch stretch{before, after, added};
    resumeBarsAfter(draft, chart, stretch);
    if (added != Tick(0)) {
        makeRoom(draft, {&stretch, 1});
    }
}

void setTempoAround(Draft& draft, Tick tick, double bpm)
{
    std::optional<Tick> start;
    for (const Event& event : tempoEventsOf(draft.chart())) {
        if (event.as<Tempo>()->bpm && (!start || event.tick <= tick)) {
            start = event.tick;
        }
    }
    putBpm(draft, start.value_or(Tick(0)), bpm);
}

void scaleTempo(Draft& draft, double factor)
{
    const Chart chart = draft.chart();
    const auto scaled = [&](Tick tick) { return tidied(fromBeats(toBeats(tick) * factor)); };
    for (Event event : chart.events()) {
        auto* tempo = std::get_if<Tempo>(&event.value);
        if (tempo) {
            tempo->bpm = tempo->bpm ? std::optional(*tempo->bpm * factor) : std::nullopt;
            tempo->skip = scaled(tempo->skip);
        }
        if (tempo || event.as<Metre>()) {
            event.tick = scaled(event.tick);
            draft.put(event);
        }
    }
    putBpm(draft, Tick(0), chart.timing().tempo().bpmAt(Tick(0)) * factor);

    scaleBaseTempos(draft, factor);
    for (Draft* other : draft.sharingDrafts()) {
        scaleBaseTempos(*other, factor);
    }
}

void shiftGrid(Draft& draft, Seconds by)
{
    setOffset(draft, draft.chart().info().offset + by);
}

void moveBeatZero(Draft& draft, Tick to)
{
    const Chart chart = draft.chart();
    std::vector<Event> tempos = tempoEventsOf(chart);
    for (std::size_t index = 0; index < tempos.size(); ++index) {
        Event& event = tempos[index];
        // The opening tempo reaches back for ever, so it can stay on beat 0 while nothing passes it.
        const bool stays = index == 0 && event.tick == Tick(0) &&
                           *event.as<Tempo>() == Tempo{.bpm = event.as<Tempo>()->bpm} &&
                           (tempos.size() == 1 || tempos[1].tick > to);
        if (!stays) {
            event.tick -= to;
            draft.put(event);
        }
    }
    shiftGrid(draft, chart.timeAt(to) - draft.chart().timeAt(Tick(0)));
}

void startBarAt(Draft& draft, Seconds time)
{
    const Chart chart = draft.chart();
    const Tick beat = nearestBeat(chart, time);
    const Bar bar = chart.bars().at(beat);
    // Backwards if that keeps beat 0 within the audio, so that trying each beat in turn does not creep on.
    const Tick back = beat - bar.end;
    if (beat != bar.start) {
        moveBeatZero(draft, chart.timeAt(back) >= Seconds(0) ? back : beat - bar.start);
    }
}

void pinTick(Draft& draft, Tick tick, Seconds time)
{
    const Chart chart = draft.chart();
    const Seconds move = time - chart.timeAt(tick);
    const std::vector<Event> tempos = tempoEventsOf(chart);
    const auto [here, after] = std::ranges::equal_range(tempos, tick, {}, &Event::tick);

    // With nothing to hold the far side, the tempo just found is the best guess for it.
    double onward = chart.timing().tempo().bpmAt(tick);
    if (here != tempos.begin()) {
        const Tick previous = std::prev(here)->tick;
        const double bent = bentBpm(chart, previous, tick, move);
        putBpm(draft, previous, bent);
        onward *= bent / chart.timing().tempo().bpmAt(previous);
    }
    putBpm(draft, tick,
           after == tempos.end() ? std::round(onward * 1e6) / 1e6 : bentBpm(chart, tick, after->tick, -move));
    // Chart time is counted from tick 0, so a bend before that shows in the offset.
    if (here == tempos.begin() || std::prev(here)->tick < Tick(0)) {
        shiftGrid(draft, time - draft.chart().timeAt(tick));
    }
}

} // namespace holdline
