#include "engine/audio/tempo/beat_follower.h"

#include "engine/audio/tempo/bar_finder.h"
#include "engine/audio/tempo/beat_path.h"
#include "engine/audio/tempo/beat_phase.h"
#include "engine/audio/tempo/breaks.h"
#include "engine/audio/tempo/first_hearing.h"
#include "engine/audio/tempo/loop_finder.h"
#include "engine/audio/tempo/map_fit.h"
#include "engine/audio/tempo/pinned_stretches.h"

#include <algorithm>

namespace holdline {
namespace {

using namespace tempo;

/// A beat this much before the music is still its first.
constexpr Seconds earlyStart{0.05};
/// In frames: how far players stray from a click.
constexpr double offTheClick = 5;

/// The path leaves a steady guide only for a clear reason.
constexpr PathCosts steadyCosts{.bend = 0.35, .jump = 6, .splice = 6};

/// Whether the beats keep to a steady grid at both ends and in most of the middle. A real cut or change of
/// tempo does not come back to the very same grid, so what strays in between is a slip of the path.
bool keepToGrid(const PlayedBeats& played, std::span<const double> grid)
{
    std::vector<int> onGrid;
    const double period = grid[1] - grid[0];
    for (std::size_t beat = 0; beat < played.beats.size(); ++beat) {
        if (played.isSure(beat)) {
            const double off = std::abs(std::remainder(played.beats[beat].frame - grid[0], period));
            onGrid.push_back(off < offTheClick + played.looseness ? 1 : 0);
        }
    }
    const auto mostlyOn = [](std::span<const int> part, double share) {
        return static_cast<double>(std::ranges::count(part, 1)) >= share * static_cast<double>(part.size());
    };
    const double beatsGained = static_cast<double>(played.beats.size() - 1) -
                               (played.beats.back().frame - played.beats.front().frame) / period;
    // The path slips more often in loose playing. But without a click, no player keeps coming back to one
    // grid for minutes.
    constexpr std::size_t longSong = 200;
    constexpr std::ptrdiff_t longestSlip = 40;
    const std::span all(onGrid);
    if (played.looseness > PlayedBeats::loose && all.size() > longSong && mostlyOn(all, 0.6) &&
        std::abs(beatsGained) < 0.015 * static_cast<double>(all.size()) &&
        std::ranges::search_n(onGrid, longestSlip, 0).empty()) {
        return true;
    }
    const std::size_t end = std::min<std::size_t>(onGrid.size(), 16);
    const bool strays = !mostlyOn(onGrid, 0.97);
    return mostlyOn(onGrid, 0.75) && mostlyOn(all.first(end), 0.5) && mostlyOn(all.last(end), 0.5) &&
           (!strays || std::abs(beatsGained) < 1.5);
}

/// The beats that may be off-beats. A pin settles that for its whole passage.
std::vector<bool> suspectedOffBeats(const Onsets& onsets, std::span<const double> frames,
                                    const PlayedBeats& played)
{
    std::vector<bool> suspected = heardAsOffBeats(onsets, frames);
    for (const PlayedBeat& pin : played.beats) {
        if (pin.pinned) {
            const auto at = suspected.begin() + std::clamp(std::lround(beatOfFrame(frames, pin.frame)), 0L,
                                                           static_cast<long>(frames.size()) - 1);
            std::fill(std::find(std::reverse_iterator(at), suspected.rend(), false).base(),
                      std::find(at, suspected.end(), false), false);
        }
    }
    return suspected;
}

BeatMap mapThrough(const Onsets& onsets, std::span<const double> beats)
{
    std::vector<Seconds> times(beats.size());
    std::ranges::transform(beats, times.begin(), [&](double frame) { return onsets.timeOf(frame); });
    return BeatMap::through(times);
}

} // namespace

BeatFollower::BeatFollower(Onsets onsets) : m_onsets(std::move(onsets)), m_accents(m_onsets) {}

TimeSpan BeatFollower::span() const
{
    return {m_onsets.timeOf(0), m_onsets.timeOf(static_cast<double>(m_onsets.size()))};
}

std::vector<double> BeatFollower::framesOf(const BeatMap& map) const
{
    std::vector<double> frames;
    for (double beat = std::ceil(map.beatAt(span().from - earlyStart));
         frames.size() < 3 || map.timeOf(beat) < span().to; ++beat) {
        frames.push_back(m_onsets.frameOf(map.timeOf(beat)));
    }
    return frames;
}

std::optional<GuessedGuide> BeatFollower::guessGuide(const Progress& progress) const
{
    const auto [beats, isLoose] = roughBeats(m_onsets, m_accents, progress);
    if (beats.size() < 3) {
        return std::nullopt;
    }
    return GuessedGuide{mapThrough(m_onsets, beats), isLoose};
}

std::optional<BeatMap> BeatFollower::lockOntoLoop(const BeatMap& guide, const Progress& progress)
{
    std::optional<Loop> loop = findLoop(m_onsets, m_accents, framesOf(guide), progress);
    if (!loop) {
        return std::nullopt;
    }
    m_accents.loop = std::move(loop->likeness);
    m_accents.hits = std::move(loop->hits);
    m_clicks = std::move(loop->clicks);
    return mapThrough(m_onsets, loop->beats);
}

bool BeatFollower::loopBearsOut(const BeatMap& map) const
{
    const auto off = std::ranges::count_if(m_clicks, [&](double frame) {
        return std::abs(map.offTheBeat(m_onsets.timeOf(frame), 2).value) > 0.015;
    });
    return 8 * off < std::ssize(m_clicks);
}

std::optional<BeatMap> BeatFollower::withoutOffBeats(const BeatMap& map) const
{
    const std::vector<double> beats = framesOf(map);
    const std::vector<double> moved = offTheOffBeats(m_onsets, m_accents, beats, Stretches::Inner);
    return moved == beats ? std::nullopt : std::optional(mapThrough(m_onsets, moved));
}

BeatMap BeatFollower::inStepAfterHalving(const BeatMap& halved) const
{
    const std::vector<double> beats =
        inStepAcrossBreaks(m_onsets, m_accents, framesOf(halved), Division::Quarters);
    return beats.size() < 3 ? halved : mapThrough(m_onsets, beats);
}

std::optional<FollowedMap> BeatFollower::follow(const FollowRequest& request, const Progress& progress) const
{
    const std::vector<double> guide = framesOf(request.guide);
    const auto end = static_cast<double>(m_onsets.size() - 1);
    const bool wasSteady = request.guide.changes.size() == 1;
    PathRequest search{usualInterval(guide), wasSteady ? steadyCosts : usualCosts, 0, end, {}};
    for (const Seconds pin : request.pins) {
        search.pins.push_back(std::clamp(m_onsets.frameOf(pin), 0.0, end));
    }
    BeatShape shape = learnShape(m_accents, guide);
    const std::vector<double> favoured =
        search.pins.empty() ? guide
                            : mendedGuide(settleBeats(m_accents, shape, guide, {}), shape, search.pins);
    if (!search.pins.empty() && 2 * favoured.size() > guide.size() && favoured.size() >= 3) {
        shape = learnShape(m_accents, favoured);
    }
    favour(shape, favoured);
    bool cancelled = false;
    const std::vector<double> path = bestPath(shape, search, [&](double part) {
        cancelled = progress && !progress(part);
        return !cancelled;
    });
    if (cancelled) {
        return std::nullopt;
    }
    const PlayedBeats played = settleBeats(m_accents, shape, path.size() < 3 ? guide : path, search.pins);
    const PlayedBeats sequenced = withoutLateness(shape, played);
    if (wasSteady && request.pins.empty() && keepToGrid(played, guide)) {
        return judged(request.guide, sequenced);
    }
    return judged({fitChanges(targetsFor(request, sequenced)), {}}, sequenced);
}

std::vector<BeatTarget> BeatFollower::targetsFor(const FollowRequest& request,
                                                 const PlayedBeats& played) const
{
    if (request.pins.empty()) {
        return beatTargets(m_onsets, played, request.tolerance);
    }
    // Earlier pins may have bent a steady guide, which then goes back to its first tempo.
    const std::vector<BeatMap::Change>& changes = request.guide.changes;
    const BeatMap steady = BeatMap::steady(changes.front().bpm, changes.front().time);
    const auto isNear = [&](Seconds time) {
        return std::abs(steady.offTheBeat(time).value) * m_onsets.rate < offTheClick;
    };
    const auto isAtAPin = [&](const BeatMap::Change& change) {
        return isNear(change.time) && std::ranges::any_of(request.pins, [&](Seconds pin) {
                   return std::abs(request.guide.beatNear(pin) - change.beat) <= 1;
               });
    };
    const bool resumes = changes.back().bpm == changes.front().bpm &&
                         std::abs(steady.offTheBeat(changes.back().time).value) < 0.001;
    if (resumes && std::ranges::all_of(request.pins, isNear) &&
        std::ranges::all_of(std::span(changes).subspan(1), isAtAPin)) {
        return bentOnto(request.pins, steady, span());
    }
    return mendedAround(request.pins, request.guide, beatTargets(m_onsets, played, request.tolerance),
                        span());
}

/// Where a loop rests, the path still finds something like it. But chance does not keep one tempo for long.
bool BeatFollower::loopMisleadsAt(const BeatMap& map, std::span<const double> frames, std::size_t beat) const
{
    const auto frameAt = [&](double away) { return frameOfBeat(frames, static_cast<double>(beat) + away); };
    if (m_clicks.empty() ||
        std::ranges::lower_bound(m_clicks, frameAt(-4)) != std::ranges::lower_bound(m_clicks, frameAt(4))) {
        return false;
    }
    constexpr Seconds longRun{15};
    const auto next = std::ranges::upper_bound(map.changes.begin() + 1, map.changes.end(),
                                               m_onsets.timeOf(frameAt(0)), {}, &BeatMap::Change::time);
    return (next == map.changes.end() ? span().to : next->time) - std::prev(next)->time < longRun;
}

FollowedMap BeatFollower::judged(BeatMap map, const PlayedBeats& played) const
{
    const std::vector<double> frames = framesOf(map);
    const std::int64_t first = map.beatNear(m_onsets.timeOf(frames.front()));
    map.bars = findBars(m_onsets, m_accents, frames);
    for (BeatMap::BarRun& run : map.bars) {
        run.beat += first;
    }
    map.countFrom(span().from);

    const std::vector<double> playedFrames = played.frames();
    const std::vector<std::size_t> breaks = breaksIn(frames);
    const std::vector<bool> offBeats = suspectedOffBeats(m_onsets, frames, played);
    FollowedMap followed{std::move(map), 0, {}};
    const auto timeOf = [&](std::size_t beat, double away) {
        return m_onsets.timeOf(frameOfBeat(frames, static_cast<double>(beat) + away));
    };
    for (std::size_t beat = 0; beat < frames.size(); ++beat) {
        const double place = std::clamp(std::round(beatOfFrame(playedFrames, frames[beat])), 0.0,
                                        static_cast<double>(playedFrames.size() - 1));
        const auto nearest = static_cast<std::size_t>(place);
        const bool fits = played.isSure(nearest) &&
                          (played.beats[nearest].pinned || !loopMisleadsAt(followed.map, frames, beat)) &&
                          std::abs(playedFrames[nearest] - frames[beat]) < offTheClick + played.looseness;
        followed.confidence += fits ? 1.0 / static_cast<double>(frames.size()) : 0;
        const bool isBreak = !played.beats[nearest].pinned && std::ranges::binary_search(breaks, beat);
        // Nothing can be heard of a beat on which the audio ends, so there is nothing to look at.
        if (timeOf(beat, 0.25) > span().to || (fits && !isBreak && !offBeats[beat])) {
            continue;
        }
        // Marks that lie a bar apart or less are one place to look at.
        if (followed.unsure.empty() || followed.unsure.back().to < timeOf(beat, -4)) {
            followed.unsure.push_back({std::max(timeOf(beat, -1), span().from), {}});
        }
        followed.unsure.back().to = std::min(timeOf(beat, 0.5), span().to);
    }
    followed.confidence = std::min(followed.confidence, 1.0);
    return followed;
}

} // namespace holdline
