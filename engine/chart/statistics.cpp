#include "engine/chart/statistics.h"

#include <deque>

namespace holdline {

Statistics takeStatistics(const Chart& chart)
{
    // Two hits a whole second apart are not in one second, whatever rounding makes of it.
    constexpr Seconds window{1 - 1e-6};
    Statistics statistics{takeCensus(chart), std::vector<std::size_t>(chart.profile().kinds.size())};
    std::deque<std::pair<Tick, Seconds>> lastSecond;
    for (const Note& note : chart.notes()) {
        ++statistics.notesByKind[note.kind];
        const double bpm = chart.timing().tempo().bpmAt(note.tick);
        statistics.slowestBpm = statistics.slowestBpm > 0 ? std::min(statistics.slowestBpm, bpm) : bpm;
        statistics.fastestBpm = std::max(statistics.fastestBpm, bpm);

        const NoteKind& kind = chart.profile().kindOf(note);
        if (note.parent || !kind.judged || kind.action == Action::Damage) {
            continue;
        }
        ++statistics.hits;
        const Seconds time = chart.timeAt(note.tick);
        lastSecond.emplace_back(note.tick, time);
        while (time - lastSecond.front().second > window) {
            lastSecond.pop_front();
        }
        if (lastSecond.size() > statistics.peak) {
            statistics.peak = lastSecond.size();
            statistics.peakStart = lastSecond.front().first;
        }
    }
    if (const Census& census = statistics.census; census.first && *census.last > *census.first) {
        statistics.hitsPerSecond =
            static_cast<double>(statistics.hits) / (*census.last - *census.first).value;
    }
    return statistics;
}

} // namespace holdline
