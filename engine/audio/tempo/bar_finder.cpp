#include "engine/audio/tempo/bar_finder.h"

#include "engine/audio/tempo/breaks.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

/// In units of the evidence for one bar start, which is about 1.
constexpr double oddBarCostAnywhere = 30;
constexpr double oddBarCostAtBreak = 12;

/// A curve's value at one place in every beat, less its mean there.
Curve beatByBeat(const Curve& curve, std::span<const double> beats, double place)
{
    Curve values(beats.size());
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        values[beat] =
            static_cast<float>(valueAt(curve, frameOfBeat(beats, static_cast<double>(beat) + place)));
    }
    return detrended(values, 12);
}

/// Whether the music is more like itself after three and six beats than after four and eight.
bool goesInThrees(const Onsets& onsets, const Accents& accents, std::span<const double> beats)
{
    std::array<double, 9> likeness{};
    const auto add = [&](const Curve& values, double weight) {
        for (std::size_t lag = 0; lag < std::min(likeness.size(), values.size()); ++lag) {
            const auto later = std::span(values).subspan(lag);
            likeness[lag] += weight * std::inner_product(later.begin(), later.end(), values.begin(), 0.0) /
                             static_cast<double>(later.size());
        }
    };
    for (const Curve& voice : accents.voices) {
        add(beatByBeat(voice, beats, 0), 1);
        add(beatByBeat(voice, beats, 0.5), 1);
    }
    add(beatByBeat(accents.chords, beats, 0), 4);
    add(beatByBeat(onsets.odds.barStart, beats, 0), 40);
    return beats.size() >= 18 &&
           likeness[3] + likeness[6] > likeness[4] + likeness[8] + 0.05 * likeness[0] + 0.04;
}

/// How much each beat sounds like the first of a bar: chords and sections change there, over a bass note.
std::vector<double> barStartEvidence(const Onsets& onsets, const Accents& accents,
                                     std::span<const double> beats)
{
    std::vector<double> evidence(beats.size());
    const auto add = [&](const Curve& curve, double weight) {
        std::ranges::transform(evidence, beatByBeat(curve, beats, 0), evidence.begin(),
                               [&](double sum, float value) { return sum + weight * value; });
    };
    add(accents.voices[Bass], 0.8);
    add(accents.voices[Body], -0.3);
    add(accents.chords, 2.5);
    add(smoothed(onsets.odds.barStart, 2), 12);
    const double usual = meanOf(onsets.sectionChange) + 0.05;
    for (std::size_t beat = 1; beat + 1 < beats.size(); ++beat) {
        const auto at = [&](std::size_t index) { return valueAt(onsets.sectionChange, beats[index]); };
        if (at(beat) > std::max(at(beat - 1), at(beat + 1))) {
            evidence[beat] += std::log1p(at(beat) / usual);
        }
    }
    if (onsets.opening) {
        const auto beat =
            static_cast<std::size_t>(std::max(0.0, std::round(beatOfFrame(beats, onsets.opening->frame))));
        evidence[std::min(beat, beats.size() - 1)] += 2;
    }
    return evidence;
}

} // namespace

std::vector<BeatMap::BarRun> findBars(const Onsets& onsets, const Accents& accents,
                                      std::span<const double> beats)
{
    const std::size_t length = goesInThrees(onsets, accents, beats) ? 3 : 4;
    const std::vector<double> evidence = barStartEvidence(onsets, accents, beats);
    std::vector<double> oddBarCost(beats.size(), oddBarCostAnywhere);
    for (const std::size_t beat : breaksIn(beats)) {
        std::fill_n(&oddBarCost[beat], std::min(length + 1, beats.size() - beat), oddBarCostAtBreak);
    }
    // For each beat, the best bars so far if one starts there, and the length of the bar before it.
    std::vector<std::pair<double, std::size_t>> best(beats.size());
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        best[beat] = {beat < length ? 0 : best[beat - length].first, length};
        for (std::size_t odd = 2; odd <= std::min(length + 1, beat); ++odd) {
            best[beat] = std::max(best[beat], {best[beat - odd].first - oddBarCost[beat], odd});
        }
        best[beat].first += evidence[beat];
    }
    const auto lastBar = best.end() - static_cast<std::ptrdiff_t>(std::min(length, beats.size()));
    auto beat = std::max_element(lastBar, best.end()) - best.begin();
    std::vector<BeatMap::BarRun> runs{{beat, static_cast<int>(length)}};
    while (beat >= 0) {
        const auto before = static_cast<int>(best[beat].second);
        beat -= before;
        if (before == runs.back().beatsInBar) {
            runs.pop_back();
        }
        runs.push_back({beat, before});
    }
    std::ranges::reverse(runs);
    return runs;
}

} // namespace holdline::tempo
