#include "engine/audio/tempo/tempo_detector.h"

#include "engine/audio/tempo/beat_phase.h"
#include "engine/audio/tempo/period_fit.h"
#include "engine/audio/tempo/periodicity.h"
#include "engine/audio/tempo/surroundings.h"

#include <algorithm>

namespace holdline {
namespace {

using namespace tempo;

constexpr Seconds shortestStretch{1.5};
constexpr std::size_t fewestCandidates = 3;
constexpr std::size_t mostCandidates = 4;
constexpr Seconds shortestSection{12};
/// A beat within this of another is the same one.
constexpr Seconds sameBeatWithin{0.03};
/// Steady songs miss under half as many, unless they are played loosely.
constexpr double mostMissedBeats = 4;

/// Each one's confidence is its odds against the first.
std::vector<TempoCandidate> steadyCandidates(const Onsets& onsets)
{
    const std::vector<Guess> guesses = Periodicity(onsets).guesses(mostCandidates);
    std::vector<TempoCandidate> candidates;
    for (const Guess& guess : guesses) {
        const double odds = std::exp(guess.plausibility - guesses.front().plausibility);
        if (odds > 0.01 || candidates.size() < fewestCandidates) {
            const Pulse pulse = placePulse(onsets, fitPeriod(onsets, guess.period));
            candidates.push_back(
                {std::round(onsets.bpmOf(pulse.period) * 1000) / 1000, onsets.timeOf(pulse.phase), odds});
        }
    }
    return candidates;
}

/// The share of one map's beats that the other has too, counted on the slower of them.
double sharedBeats(const BeatMap& one, const BeatMap& other, TimeSpan span)
{
    const std::vector<Seconds> ones = one.beatsBetween(span.from, span.to);
    const std::vector<Seconds> others = other.beatsBetween(span.from, span.to);
    const auto shared = std::ranges::count_if(
        ones, [&](Seconds time) { return std::abs(other.offTheBeat(time).value) < sameBeatWithin.value; });
    return static_cast<double>(shared) /
           std::max(1.0, static_cast<double>(std::min(ones.size(), others.size())));
}

/// How much of what the network takes for beats lies on this map, on its beats or halfway between.
double beatsHeardOn(const BeatFollower& follower, const BeatMap& map)
{
    const Onsets& onsets = follower.onsets();
    // Players stray from the click.
    const Curve odds = smoothed(onsets.odds.beat, 2);
    double sum = 0;
    for (double beat = std::ceil(map.beatAt(follower.span().from)); map.timeOf(beat) < follower.span().to;
         beat += 0.5) {
        sum += valueAt(odds, onsets.frameOf(map.timeOf(beat)));
    }
    return sum;
}

/// Over the stretch where it does worst: how many more beats the network hears on the guide than on a steady
/// map. Off-beats count for the steady map, since the network takes some passages on them.
double beatsMissedBy(const BeatMap& steady, const BeatMap& guide, const BeatFollower& follower)
{
    const Onsets& onsets = follower.onsets();
    const Curve odds = smoothed(onsets.odds.beat, 2);
    const auto heardAt = [&](Seconds time) { return valueAt(odds, onsets.frameOf(time)); };
    double missed = 0;
    double most = 0;
    const std::vector<Seconds> beats = guide.beatsBetween(follower.span().from, follower.span().to);
    for (std::size_t index = 0; index + 1 < beats.size(); ++index) {
        const double beat = steady.beatAt(beats[index]);
        // The half beats of a faster map lie so close that some are near any beat.
        const double parts = steady.beatAt(beats[index + 1]) - beat > 1.4 ? 1 : 2;
        const double lead = heardAt(beats[index]) - heardAt(steady.timeOf(std::round(parts * beat) / parts));
        // The guide was fitted to the network, so it always leads a little.
        missed = std::max(0.0, missed + lead - 0.15);
        most = std::max(most, missed);
    }
    return most;
}

std::vector<TempoSection> sectionsOf(const BeatMap& map, Seconds end)
{
    std::vector<TempoSection> sections;
    Seconds covered;
    for (auto change = map.changes.begin(); change != map.changes.end(); ++change) {
        const Seconds length =
            (std::next(change) == map.changes.end() ? end : std::next(change)->time) - change->time;
        if (length >= shortestSection) {
            covered += length;
            if (sections.empty() || std::abs(sections.back().bpm / change->bpm - 1) > 0.002) {
                sections.push_back({change->time, change->bpm});
            }
        }
    }
    return sections.size() > 1 && covered > (end - map.changes.front().time) * 0.75
               ? sections
               : std::vector<TempoSection>();
}

void summarise(TempoEstimate& estimate)
{
    const BeatMap& map = estimate.followed->map;
    const TimeSpan span = estimate.follower->span();
    for (TempoCandidate& candidate : estimate.candidates) {
        if (map.changes.size() == 1 && std::abs(map.changes.front().bpm / candidate.bpm - 1) < 0.01) {
            candidate.bpm = map.changes.front().bpm;
            candidate.beat = map.changes.front().time;
        }
        const BeatMap grid = BeatMap::steady(candidate.bpm, candidate.beat);
        candidate.confidence *= estimate.followed->confidence * sharedBeats(map, grid, span);
    }
    std::ranges::stable_sort(estimate.candidates, std::greater(), &TempoCandidate::confidence);
    estimate.sections = sectionsOf(map, span.to);
    if (estimate.sections.empty() && map.changes.size() > 1) {
        estimate.drift = map.changes[1].time;
    }
}

/// Whether a map that is sure nearly throughout leaves the steady one's half beats. If it only swaps beats
/// for off-beats, the passage is as likely to be syncopated.
bool showsACut(const FollowedMap& bent, const BeatMap& steady, TimeSpan span)
{
    const std::vector<Seconds> beats = bent.map.beatsBetween(span.from, span.to);
    const auto off = std::ranges::count_if(
        beats, [&](Seconds time) { return std::abs(steady.offTheBeat(time, 2).value) > 0.008; });
    return partOf(bent, span).confidence > 0.9 && 4 * off > std::ssize(beats);
}

std::optional<TempoEstimate> estimateFrom(Onsets onsets, const Progress& progress, Seconds tolerance)
{
    TempoEstimate estimate{.candidates = steadyCandidates(onsets)};
    const auto shared = std::make_shared<BeatFollower>(std::move(onsets));
    estimate.follower = shared;
    bool cancelled = false;
    const auto between = [&](double from, double to) {
        return [&, from, to](double part) {
            cancelled = cancelled || !progress(std::lerp(from, to, part));
            return !cancelled;
        };
    };
    BeatFollower& follower = *shared;
    std::optional<GuessedGuide> guide = follower.guessGuide(between(0.15, 0.55));
    bool isDoubted = false;
    if (!cancelled && !estimate.candidates.empty()) {
        // Steady music is judged best as a whole, and the first hearing may stray where it is quiet. So one
        // tempo is tried first wherever it fits about as much, or in loose playing most.
        const BeatMap steady =
            BeatMap::steady(estimate.candidates.front().bpm, estimate.candidates.front().beat);
        if (!guide || beatsHeardOn(follower, steady) >
                          (guide->isLoose ? 0.76 : 0.94) * beatsHeardOn(follower, guide->map)) {
            estimate.followed = follower.follow({steady, {}, tolerance}, between(0.55, 0.78));
            isDoubted = guide && beatsMissedBy(steady, guide->map, follower) > mostMissedBeats;
        }
    }
    if (!cancelled && guide && guide->isLoose) {
        // Loose playing lies near some steady grid even where the music was cut, and may stray from one that
        // is right.
        if (const std::optional<BeatMap> looped = follower.lockOntoLoop(guide->map, between(0.78, 0.88))) {
            guide->map = *looped;
            isDoubted = estimate.followed && !follower.loopBearsOut(estimate.followed->map);
        }
    }
    isDoubted = isDoubted || !estimate.followed || estimate.followed->map.changes.size() > 1;
    // One tempo also passes over a cut of nearly half a beat, but is then unsure on one side of it.
    if (!cancelled && guide && (isDoubted || partOf(*estimate.followed, follower.span()).confidence < 0.75)) {
        std::optional<FollowedMap> bent = follower.follow({guide->map, {}, tolerance}, between(0.88, 0.96));
        // The rough beats may have smoothed over a cut that this map shows clearly.
        if (const auto mended = bent ? follower.withoutOffBeats(bent->map) : std::nullopt) {
            bent = follower.follow({*mended, {}, tolerance}, between(0.96, 1));
        }
        if (bent && (isDoubted || showsACut(*bent, estimate.followed->map, follower.span()))) {
            estimate.followed = std::move(bent);
        }
    }
    return cancelled || !progress(1) ? std::nullopt : std::optional(estimate);
}

/// Hears nothing outside the span. Empty if cancelled.
std::optional<TempoEstimate> estimateWithin(const AudioBuffer& audio, TimeSpan span, const Progress& progress,
                                            Seconds tolerance)
{
    std::optional<Spectra> spectra =
        measureSpectra(audio, span.from, span.to, [&](double part) { return progress(0.35 * part); });
    std::optional<BeatOdds> odds =
        spectra ? hearBeats(*spectra, [&](double part) { return progress(0.35 + 0.15 * part); })
                : std::nullopt;
    if (!odds) {
        return std::nullopt;
    }
    return estimateFrom(
        findOnsets(*std::move(spectra), span.from, *std::move(odds)),
        [&](double part) { return progress(0.5 + part / 2); }, tolerance);
}

} // namespace

std::optional<TempoEstimate> detectTempo(const AudioBuffer& audio, Seconds from, Seconds to,
                                         const Progress& progress, Seconds tolerance)
{
    const TimeSpan span{std::max(from, Seconds(0)), std::min(to, audio.duration())};
    const Seconds length = span.to - span.from;
    if (length < shortestStretch) {
        return TempoEstimate();
    }
    const TimeSpan around = surroundingsOf(span, audio.duration());
    const double share = around == span ? 1 : length / (length + around.to - around.from);
    const auto goesOn = [&](double fraction) { return !progress || progress(fraction); };
    std::optional<TempoEstimate> estimate = estimateWithin(
        audio, span, [&](double part) { return goesOn(share * part); }, tolerance);
    if (estimate && around != span) {
        const std::optional<TempoEstimate> wider = estimateWithin(
            audio, around, [&](double part) { return goesOn(std::lerp(share, 1, part)); }, tolerance);
        if (!wider) {
            return std::nullopt;
        }
        if (wider->followed && servesBetter(*wider->followed, around, estimate->followed, span)) {
            estimate->followed = partOf(*wider->followed, span);
        }
    }
    if (estimate && estimate->followed) {
        summarise(*estimate);
    }
    return estimate;
}

} // namespace holdline
