#include "engine/audio/tempo/tempo_detector.h"

#include "engine/audio/tempo/period_fit.h"
#include "engine/audio/tempo/periodicity.h"
#include "engine/audio/tempo/tempo_changes.h"

#include <algorithm>

namespace holdline {
namespace {

using namespace tempo;

constexpr Seconds shortestStretch{1.5};
constexpr std::size_t fewestCandidates = 3;
constexpr std::size_t mostCandidates = 4;
constexpr double leastSectionConfidence = 0.35;

struct Guess {
    double period;
    double plausibility;
};

/// The most plausible periods that the music has a pulse at, best first, no two alike.
std::vector<Guess> guessPeriods(const Onsets& onsets, const Periodicity& periodicity, std::size_t most)
{
    std::vector<Guess> trials;
    for (const double bpm : trialTempos()) {
        if (const double period = onsets.periodOf(bpm); periodicity.hasPulse(period)) {
            trials.push_back({period, periodicity.plausibility(period)});
        }
    }
    std::vector<Guess> guesses;
    while (!trials.empty() && guesses.size() < most) {
        const Guess best = std::ranges::max(trials, {}, &Guess::plausibility);
        std::erase_if(trials,
                      [&](const Guess& trial) { return std::abs(trial.period / best.period - 1) < 0.02; });
        // Judged again, since the nearest trial tempo suits some periods better than others.
        const double period = periodicity.refined(best.period);
        guesses.push_back({period, std::max(best.plausibility, periodicity.plausibility(period))});
    }
    std::ranges::sort(guesses, std::greater(), &Guess::plausibility);
    return guesses;
}

struct RankedPulse {
    Pulse pulse;
    double confidence;
};

std::vector<RankedPulse> rankPulses(const Onsets& onsets)
{
    const Periodicity periodicity(onsets);
    const std::vector<Guess> guesses = guessPeriods(onsets, periodicity, mostCandidates);
    std::vector<RankedPulse> ranked;
    double total = 0;
    for (const Guess& guess : guesses) {
        const double odds = std::exp(guess.plausibility - guesses.front().plausibility);
        if (odds > 0.01 || ranked.size() < fewestCandidates) {
            ranked.push_back({placePulse(onsets, fitPeriod(onsets, guess.period)), odds});
            total += odds;
        }
    }
    for (RankedPulse& entry : ranked) {
        // Beating its rivals is not enough: a faint pulse stays doubtful.
        entry.confidence *= std::tanh(periodicity.clarity(guesses.front().period) / 0.15) / total;
    }
    return ranked;
}

double tidyBpm(const Onsets& onsets, const Pulse& pulse)
{
    return std::round(onsets.bpmOf(pulse.period) * 1000) / 1000;
}

bool isSameTempo(const Pulse& one, const Pulse& other)
{
    return std::abs(std::remainder(std::log2(one.period / other.period), 1.0)) < 0.002;
}

std::vector<TempoSection> findSections(const Onsets& onsets)
{
    const std::vector<std::size_t> borders = steadyStretches(onsets);
    std::vector<TempoSection> sections;
    std::optional<Pulse> last;
    for (std::size_t index = 0; borders.size() > 2 && index + 1 < borders.size(); ++index) {
        const std::vector<RankedPulse> ranked = rankPulses(onsets.slice(borders[index], borders[index + 1]));
        if (ranked.empty() || ranked.front().confidence < leastSectionConfidence) {
            continue;
        }
        const auto border = static_cast<double>(borders[index]);
        const Pulse pulse{ranked.front().pulse.period, ranked.front().pulse.phase + border};
        if (!last || !isSameTempo(*last, pulse)) {
            const Seconds start = onsets.timeOf(last ? handOver(onsets, *last, pulse, border) : pulse.phase);
            if (sections.empty() || start > sections.back().start) {
                sections.push_back({start, tidyBpm(onsets, pulse)});
            }
        }
        last = pulse;
    }
    return sections.size() > 1 ? sections : std::vector<TempoSection>();
}

} // namespace

std::optional<TempoEstimate> detectTempo(const AudioBuffer& audio, Seconds from, Seconds to,
                                         const Progress& progress)
{
    from = std::max(from, Seconds(0));
    to = std::min(to, audio.duration());
    TempoEstimate estimate;
    if (to - from < shortestStretch) {
        return estimate;
    }
    const auto goesOn = [&](double fraction) { return !progress || progress(fraction); };
    const std::optional<Onsets> onsets =
        findOnsets(audio, from, to, [&](double fraction) { return goesOn(0.7 * fraction); });
    if (!onsets) {
        return std::nullopt;
    }
    const std::vector<RankedPulse> ranked = rankPulses(*onsets);
    if (!goesOn(0.85)) {
        return std::nullopt;
    }
    estimate.candidates.reserve(ranked.size());
    for (const RankedPulse& entry : ranked) {
        estimate.candidates.push_back(
            {tidyBpm(*onsets, entry.pulse), onsets->timeOf(entry.pulse.phase), entry.confidence});
    }
    if (!ranked.empty()) {
        estimate.sections = findSections(*onsets);
        const std::optional<double> drift = findDrift(*onsets, ranked.front().pulse);
        if (drift && estimate.sections.empty()) {
            estimate.drift = onsets->timeOf(*drift);
        }
    }
    return goesOn(1) ? std::optional(estimate) : std::nullopt;
}

} // namespace holdline
