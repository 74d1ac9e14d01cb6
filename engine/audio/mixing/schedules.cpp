#include "engine/audio/mixing/schedules.h"

#include "engine/chart/chart.h"

namespace holdline {

namespace {

/// Gimmick tempos reach millions of beats a minute. The metronome clicks once at most in this time.
constexpr Seconds closestClicks{0.02};
/// Searching starts this much early, so that rounding to ticks cannot hide a cue.
constexpr Seconds searchSlack{1e-6};

std::optional<Timbre> timbreOf(HitSound sound)
{
    switch (sound) {
    case HitSound::Tap:
        return Timbre::Tap;
    case HitSound::Critical:
        return Timbre::Critical;
    case HitSound::Flick:
        return Timbre::Flick;
    case HitSound::Node:
        return Timbre::Node;
    case HitSound::None:
        break;
    }
    return std::nullopt;
}

/// The first beat on or after a tick, counted as the bar's metre does.
Tick beatFrom(const Bars& bars, Tick tick)
{
    return bars.lineAfter(tick - Tick(1), bars.at(tick).metre.denominator);
}

} // namespace

Schedule hitSoundSchedule(const Chart& chart)
{
    return [chart](Seconds from, Seconds to, std::vector<Cue>& cues) {
        for (const Note& note : chart.notesFrom(chart.firstTickAfter(from - searchSlack))) {
            const Seconds time = chart.timeAt(note.tick);
            if (time >= to) {
                break;
            }
            const std::optional<Timbre> timbre = timbreOf(chart.profile().kindOf(note).sound);
            if (timbre && time >= from) {
                cues.push_back({time, *timbre});
            }
        }
    };
}

Schedule metronomeSchedule(const Chart& chart)
{
    return [chart](Seconds from, Seconds to, std::vector<Cue>& cues) {
        // Fixed slots, each with its first beat, give the same clicks however time is cut into blocks.
        for (double slot = std::floor(from / closestClicks) - 1; closestClicks * slot < to; ++slot) {
            const Tick beat = beatFrom(chart.bars(), chart.firstTickAfter(closestClicks * slot));
            const Seconds time = chart.timeAt(beat);
            if (beat < chart.firstTickAfter(closestClicks * (slot + 1)) && time >= from && time < to) {
                cues.push_back({time, chart.bars().at(beat).start == beat ? Timbre::Downbeat : Timbre::Beat});
            }
        }
    };
}

Schedule gridSchedule(const BeatGrid& grid)
{
    if (!(grid.bpm > 0)) {
        return {};
    }
    const Seconds period = std::max(closestClicks, Seconds(60 / grid.bpm));
    return [grid, period](Seconds from, Seconds to, std::vector<Cue>& cues) {
        for (auto beat = std::llround((from - grid.beat) / period) - 1;; ++beat) {
            const Seconds time = grid.beat + period * static_cast<double>(beat);
            if (time >= to) {
                break;
            }
            if (time >= from) {
                const bool accented = grid.beatsPerBar > 0 && beat % grid.beatsPerBar == 0;
                cues.push_back({time, accented ? Timbre::Downbeat : Timbre::Beat});
            }
        }
    };
}

} // namespace holdline
