#include "engine/audio/tempo/first_hearing.h"

#include "engine/audio/tempo/beat_path.h"
#include "engine/audio/tempo/beat_phase.h"
#include "engine/audio/tempo/breaks.h"
#include "engine/audio/tempo/periodicity.h"
#include "engine/audio/tempo/played_beats.h"
#include "engine/audio/tempo/usual_period.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr std::size_t fewestRoughBeats = 4;

/// A section at a much slower or faster tempo may have been counted at half or double. Each is judged alone.
std::vector<double> atOwnLevels(const Onsets& onsets, std::span<const double> path)
{
    constexpr double shortestSeconds = 12;
    const double usual = usualInterval(path);
    std::vector<std::size_t> borders = breaksIn(path);
    borders.push_back(path.size());
    std::vector<double> beats;
    std::size_t first = 0;
    for (const std::size_t border : borders) {
        const auto section = path.subspan(first, border - first);
        double step = 1;
        if (section.back() - section.front() > shortestSeconds * onsets.rate) {
            const double period = usualInterval(section);
            const std::vector<Guess> guesses =
                std::abs(std::log(period / usual)) < 0.2
                    ? std::vector<Guess>()
                    : Periodicity(onsets.straightened(section, period)).guesses(1);
            for (const double ratio : {0.5, 2.0}) {
                const bool isInReach = std::abs(std::log(ratio * period / usual)) < 0.44;
                step = isInReach && !guesses.empty() &&
                               std::abs(guesses.front().period / period / ratio - 1) < 0.02
                           ? ratio
                           : step;
            }
        }
        for (double count = 0; count * step + 1 < static_cast<double>(section.size()); ++count) {
            beats.push_back(frameOfBeat(section, count * step));
        }
        first = border - 1;
    }
    beats.push_back(path.back());
    return beats;
}

/// The places that lie `step` beats of the path apart, and include its beat `phase`.
std::vector<double> everyStep(std::span<const double> path, double phase, double step)
{
    std::vector<double> beats;
    for (double count = std::ceil(-phase / step); phase + count * step < static_cast<double>(path.size());
         ++count) {
        beats.push_back(frameOfBeat(path, phase + count * step));
    }
    return beats;
}

} // namespace

double usualInterval(std::span<const double> beats)
{
    std::vector<double> intervals(beats.size() - 1);
    std::ranges::transform(beats.subspan(1), beats, intervals.begin(), std::minus());
    return medianOf(intervals);
}

RoughBeats roughBeats(const Onsets& onsets, const Accents& accents, const Progress& progress)
{
    const UsualPeriod usual = findUsualPeriod(onsets, [&](double part) { return progress(0.4 * part); });
    if (usual.period == 0) {
        return {};
    }
    const PathRequest request{usual.period, usualCosts, 0, static_cast<double>(onsets.size() - 1), {}};
    std::vector<double> path = bestPath(usualShape(accents, usual.division), request,
                                        [&](double part) { return progress(0.4 + 0.6 * part); });
    path = path.size() < fewestRoughBeats ? path : inStepAcrossBreaks(onsets, accents, path, usual.division);
    if (path.size() < fewestRoughBeats) {
        return {};
    }
    const PlayedBeats heard = settleBeats(accents, learnShape(accents, path), path, {});
    path = heard.frames();

    // With the drift taken out, what is known of steady music tells the level and the off-beats.
    const double period = usualInterval(path);
    const Periodicity periodicity(onsets.straightened(path, period));
    // A path finds some pulse in any noise. Where few bars have a pulse of their own, it is believed only of
    // busy music with changing chords, in which the sounds or the network agree with it.
    const bool soundsAgree = 2 * accents.hits.size() > 3 * path.size() &&
                             periodicity.clarity(period) > 0.04 &&
                             heard.balance() > 0.4 * static_cast<double>(path.size());
    const bool networkAgrees =
        meanAtPlace(onsets.odds.beat, path, 0) + meanAtPlace(onsets.odds.beat, path, 0.5) > 0.5;
    const bool isBusyMusic = accents.hits.size() > path.size() &&
                             medianOf({onsets.chordChange.begin(), onsets.chordChange.end()}) > 0.08;
    if (usual.pulsing < 0.3 && !(isBusyMusic && (soundsAgree || networkAgrees))) {
        return {};
    }
    const std::vector<Guess> guesses = periodicity.guesses(2);
    double step = 1;
    for (const double ratio : {1.0 / 3, 0.5, 2.0 / 3, 0.75, 4.0 / 3, 1.5, 2.0, 3.0}) {
        step =
            !guesses.empty() && std::abs(guesses.front().period / period / ratio - 1) < 0.02 ? ratio : step;
    }
    path = everyStep(path, 0, step);
    // Breaks were bridged by parts of a faster beat, which leaves open which of them the slower one is on.
    if (step > 1 && path.size() >= fewestRoughBeats) {
        path = inStepAcrossBreaks(onsets, accents, path,
                                  step == 3 || step == 1.5 ? Division::Thirds : Division::Quarters);
    }
    if (path.size() < fewestRoughBeats) {
        return {};
    }
    const Pulse pulse = placePulse(onsets.straightened(path, step * period), step * period);
    const std::vector<double> beats = everyStep(path, pulse.phase / pulse.period, 1);
    return {beats.size() < fewestRoughBeats ? beats
                                            : offTheOffBeats(onsets, accents, atOwnLevels(onsets, beats)),
            heard.looseness > PlayedBeats::loose};
}

} // namespace holdline::tempo
