#include "engine/chart/beat_map.h"

#include <algorithm>

namespace holdline {
namespace {

/// The last item at or before the value, or else the first.
template <class Items, class Value, class Key>
auto inForce(Items& items, Value value, Key key)
{
    return std::prev(std::ranges::upper_bound(std::next(items.begin()), items.end(), value, {}, key));
}

} // namespace

BeatMap BeatMap::steady(double bpm, Seconds barStart, int beatsInBar)
{
    return {{{0, barStart, bpm}}, {{0, beatsInBar}}};
}

BeatMap BeatMap::through(const std::vector<Seconds>& times)
{
    BeatMap map{{}, {{0, 4}}};
    for (std::size_t beat = 0; beat + 1 < times.size(); ++beat) {
        map.changes.push_back(
            {static_cast<std::int64_t>(beat), times[beat], 60 / (times[beat + 1] - times[beat]).value});
    }
    return map;
}

Seconds BeatMap::timeOf(double beat) const
{
    const Change& change = *inForce(changes, static_cast<std::int64_t>(std::floor(beat)), &Change::beat);
    return change.time + Seconds((beat - static_cast<double>(change.beat)) * 60 / change.bpm);
}

double BeatMap::beatAt(Seconds time) const
{
    const Change& change = *inForce(changes, time, &Change::time);
    return static_cast<double>(change.beat) + (time - change.time).value * change.bpm / 60;
}

double BeatMap::bpmAt(Seconds time) const
{
    return inForce(changes, time, &Change::time)->bpm;
}

bool BeatMap::startsBar(std::int64_t beat) const
{
    const BarRun& run = *inForce(bars, beat, &BarRun::beat);
    return (beat - run.beat) % run.beatsInBar == 0;
}

std::int64_t BeatMap::barNear(Seconds time) const
{
    const double beat = beatAt(time);
    auto before = static_cast<std::int64_t>(std::floor(beat));
    std::int64_t after = before + 1;
    while (!startsBar(before)) {
        --before;
    }
    while (!startsBar(after)) {
        ++after;
    }
    return 2 * beat < static_cast<double>(before + after) ? before : after;
}

std::vector<Seconds> BeatMap::beatsBetween(Seconds from, Seconds to) const
{
    std::vector<Seconds> times;
    for (double beat = std::ceil(beatAt(from)); timeOf(beat) < to; ++beat) {
        times.push_back(timeOf(beat));
    }
    return times;
}

BeatMap BeatMap::recounted(double first, double step, TimeSpan span) const
{
    if (changes.size() == 1) {
        return steady(changes.front().bpm / step, timeOf(first), bars.front().beatsInBar);
    }
    std::vector<Seconds> times;
    for (double beat = std::floor((beatAt(span.from) - first) / step);
         times.size() < 2 || times.back() < span.to; ++beat) {
        times.push_back(timeOf(first + beat * step));
    }
    return through(times);
}

BeatMap BeatMap::within(TimeSpan span) const
{
    const auto inForce = [](const auto& all, std::int64_t first, std::int64_t last) {
        const auto after = [&](std::int64_t beat) {
            return std::ranges::find_if(all.begin() + 1, all.end(),
                                        [&](const auto& one) { return one.beat > beat; });
        };
        return std::vector(std::prev(after(first)), after(last));
    };
    const std::int64_t first = beatNear(span.from);
    const std::int64_t last = std::max(first, beatNear(span.to) - 1);
    BeatMap part{inForce(changes, first, last), inForce(bars, first, last)};
    part.countFrom(span.from);
    return part;
}

void BeatMap::shift(Seconds by)
{
    for (Change& change : changes) {
        change.time += by;
    }
}

void BeatMap::startBarOn(std::int64_t beat)
{
    const auto run = inForce(bars, beat, &BarRun::beat);
    run->beat += (beat - run->beat) % run->beatsInBar;
}

void BeatMap::countFrom(Seconds earliest)
{
    // A bar that starts a hair before the music is still its first.
    auto zero = static_cast<std::int64_t>(std::ceil(beatAt(earliest - Seconds(0.05))));
    while (!startsBar(zero)) {
        ++zero;
    }
    while (!startsBar(zero) || (changes.size() > 1 && zero >= changes[1].beat) ||
           (bars.size() > 1 && zero >= bars[1].beat)) {
        --zero;
    }
    changes.front() = {zero, timeOf(static_cast<double>(zero)), changes.front().bpm};
    bars.front().beat = zero;
    for (Change& change : changes) {
        change.beat -= zero;
    }
    for (BarRun& run : bars) {
        run.beat -= zero;
    }
}

} // namespace holdline
