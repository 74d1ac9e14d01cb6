#include "engine/audio/tempo/map_fit.h"

#include "engine/audio/tempo/run_fit.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

/// A steady run is moved this far, in frames, to meet the run before it.
constexpr double unheardMove = 0.5;
/// The beats around a sudden change of tempo are measured badly, as are those next to a splice.
constexpr std::size_t blurredBeats = 6;

/// A pin near a run says where all of it lies.
void hangOnPin(const PlayedBeats& played, SteadyRun& run)
{
    for (std::size_t beat = run.first; beat <= run.last; ++beat) {
        const double late = played.beats[beat].frame - run.frameOf(beat);
        if (played.beats[beat].pinned && std::abs(late) < 2 * unheardMove) {
            run.origin += late;
            return;
        }
    }
}

bool holdsPin(const PlayedBeats& played, std::size_t first, std::size_t last)
{
    return std::ranges::any_of(std::span(played.beats).subspan(first, last - first + 1), &PlayedBeat::pinned);
}

/// Makes one run of two that follow each other at one tempo, no further apart than players stray.
std::vector<SteadyRun> merged(const PlayedBeats& played, std::span<const SteadyRun> runs)
{
    std::vector<SteadyRun> result;
    for (const SteadyRun& run : runs) {
        if (!result.empty() && result.back().period == run.period &&
            run.first <= result.back().last + 2 * blurredBeats &&
            std::abs(result.back().origin - run.origin) < wanderOf(played)) {
            result.back().origin = std::midpoint(result.back().origin, run.origin);
            result.back().last = run.last;
        } else {
            result.push_back(run);
        }
    }
    return result;
}

/// Closes a short or unsure gap between two runs: with one change of tempo if they meet on a beat, or else
/// with one odd beat if they have the same tempo.
void join(const PlayedBeats& played, SteadyRun& before, SteadyRun& after)
{
    // In loose playing, a beat that keeps near either run says nothing against joining them.
    const double wander = played.looseness > PlayedBeats::loose ? wanderOf(played) : 0;
    std::size_t sureBeats = 0;
    for (std::size_t beat = before.last + 1; beat < after.first; ++beat) {
        const double frame = played.beats[beat].frame;
        const double away =
            std::min(std::abs(frame - before.frameOf(beat)), std::abs(frame - after.frameOf(beat)));
        sureBeats += played.isSure(beat) && away >= wander ? 1 : 0;
    }
    const std::size_t first = before.last - blurredBeats;
    const std::size_t last = after.first + blurredBeats;
    if (sureBeats > 2 * blurredBeats || holdsPin(played, first, last)) {
        return;
    }
    const auto apart = [&](std::size_t beat) { return before.frameOf(beat) - after.frameOf(beat); };
    std::size_t meeting = first;
    std::size_t cut = first;
    double cutGain = 0;
    double gain = 0;
    for (std::size_t beat = first; beat <= last; ++beat) {
        meeting = std::abs(apart(beat)) < std::abs(apart(meeting)) ? beat : meeting;
        const double frame = played.beats[beat].frame;
        gain += std::abs(frame - after.frameOf(beat)) - std::abs(frame - before.frameOf(beat));
        if (gain > cutGain) {
            cutGain = gain;
            cut = beat;
        }
    }
    if (std::abs(apart(meeting)) < 2 * unheardMove + played.looseness) {
        before.last = after.first = meeting;
        if (std::abs(apart(meeting)) < unheardMove) {
            after.origin += apart(meeting);
        } else {
            const double end = after.frameOf(after.last);
            after.period = (end - before.frameOf(meeting)) / static_cast<double>(after.last - meeting);
            after.origin = end - after.period * static_cast<double>(after.last);
        }
    } else if (std::abs(before.period / after.period - 1) < 0.002 &&
               std::abs(apart(cut)) < before.period / 2) {
        before.last = cut;
        after.first = cut + 1;
    }
}

/// Gives each tempo three decimals, or more where a long stretch needs them, without letting errors add up.
void tidy(std::vector<BeatMap::Change>& changes)
{
    for (std::size_t index = 0; index < changes.size(); ++index) {
        BeatMap::Change& change = changes[index];
        if (index + 1 == changes.size()) {
            change.bpm = std::round(change.bpm * 1e4) / 1e4;
            break;
        }
        BeatMap::Change& next = changes[index + 1];
        const double minutes = 60 * static_cast<double>(next.beat - change.beat);
        const double exact = minutes / (next.time - change.time).value;
        for (const double steps : {2.0, 1e3, 1e6}) {
            change.bpm = std::round(exact * steps) / steps;
            if (std::abs(minutes / change.bpm - minutes / exact) < 1e-4) {
                break;
            }
        }
        next.time = change.time + Seconds(minutes / change.bpm);
    }
}

} // namespace

std::vector<BeatTarget> beatTargets(const Onsets& onsets, const PlayedBeats& played, Seconds tolerance)
{
    std::vector<BeatTarget> targets;
    targets.reserve(played.beats.size());
    for (const PlayedBeat& beat : played.beats) {
        targets.push_back({onsets.timeOf(beat.frame), beat.pinned ? Seconds(0) : tolerance});
    }
    std::vector<SteadyRun> runs = findSteadyRuns(played);
    layOnTheClick(onsets, played, runs);
    if (std::vector<SteadyRun> fewer = merged(played, runs); fewer.size() < runs.size()) {
        runs = std::move(fewer);
        layOnTheClick(onsets, played, runs);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        hangOnPin(played, runs[index]);
        if (index > 0) {
            join(played, runs[index - 1], runs[index]);
        }
    }
    const std::vector<BeatTarget> asPlayed = targets;
    for (const SteadyRun& run : runs) {
        for (std::size_t beat = run.first; beat <= run.last; ++beat) {
            targets[beat] = {onsets.timeOf(run.frameOf(beat)), Seconds(0)};
        }
    }
    for (std::size_t pin = 0; pin < targets.size(); ++pin) {
        if (played.beats[pin].pinned && std::abs((targets[pin].time - asPlayed[pin].time).value) > 1e-4) {
            const std::size_t first = pin - std::min(pin, blurredBeats / 2);
            std::copy(&asPlayed[first],
                      asPlayed.data() + std::min(pin + blurredBeats / 2 + 1, targets.size()),
                      &targets[first]);
        }
    }
    return targets;
}

std::vector<BeatMap::Change> fitChanges(std::span<const BeatTarget> targets)
{
    std::vector<BeatMap::Change> changes = fewestChanges(targets);
    tidy(changes);
    return changes;
}

} // namespace holdline::tempo
