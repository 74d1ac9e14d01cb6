#include "engine/audio/tempo/lateness.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

/// In frames. A longer stumble is a splice, and a shorter one is as likely to be the tempo's own.
constexpr double longestLag = 4.6;
constexpr double shortestStumble = 2.2;
/// In beats: how much is heard on each side of a stumble.
constexpr std::size_t eitherSide = 16;

using KindWeights = std::array<double, Hit::kindCount>;

double sumOf(const KindWeights& weights)
{
    return std::accumulate(weights.begin(), weights.end(), 1e-9);
}

/// The lag that half of all sounds keep within. If fewer set the beat, a few stray early ones can lead it
/// away.
double medianLag(const Lags& lags, const KindWeights& weights)
{
    std::array<std::size_t, Hit::kindCount> kinds{};
    std::iota(kinds.begin(), kinds.end(), 0);
    std::ranges::sort(kinds, {}, [&](std::size_t kind) { return lags[kind]; });
    double rest = sumOf(weights) / 2;
    for (const std::size_t kind : kinds) {
        rest -= weights[kind];
        if (rest < 0) {
            return lags[kind];
        }
    }
    return 0;
}

/// From the stroke on one beat to before that on another.
std::span<const Match> between(std::span<const Match> matches, std::size_t first, std::size_t last)
{
    const auto from = [&](std::size_t beat) {
        return std::ranges::partition_point(matches,
                                            [&](const Match& match) { return match.ownBeat() < beat; });
    };
    return {from(first), from(last)};
}

KindWeights kindsIn(std::span<const Match> matches)
{
    KindWeights weights{};
    for (const Match& match : matches) {
        weights[match.kind] += match.strength;
    }
    return weights;
}

bool soundsChangeAt(std::span<const Match> matches, std::size_t beat)
{
    const KindWeights before = kindsIn(between(matches, beat - eitherSide, beat));
    const KindWeights after = kindsIn(between(matches, beat, beat + eitherSide));
    const double scale = sumOf(before) / sumOf(after);
    double shared = 0;
    for (std::size_t kind = 0; kind < Hit::kindCount; ++kind) {
        shared += std::min(before[kind], scale * after[kind]);
    }
    return shared < 0.25 * sumOf(before);
}

/// All sounds from a beat on come later, or earlier, than those before it lead one to expect.
struct Stumble {
    std::size_t beat = 0;
    double size = 0;     ///< In frames.
    double evidence = 0; ///< How much less squared error the fit has for it.
};

Stumble stumbleAt(std::span<const double> beats, std::span<const Match> matches, double looseness,
                  std::size_t beat)
{
    const std::size_t first = beat - eitherSide;
    std::vector<Match> near;
    std::vector<double> isAfter;
    for (Match match : between(matches, first + 1, beat + eitherSide)) {
        match.beat -= first;
        near.push_back(match);
        isAfter.push_back(static_cast<double>(match.beat) + match.place >= eitherSide ? 1 : 0);
    }
    const SmoothFit fit(beats.subspan(first, 2 * eitherSide + 1), near, looseness, 2.4);
    const std::vector<double> plain = fit.moves();
    const std::vector<double> excused = fit.moves(isAfter);
    // What a smooth tempo leaves of the lateness, against what it leaves of a stumble of one frame.
    double left = 0;
    double leftOfOne = 1e-9;
    for (std::size_t index = 0; index < near.size(); ++index) {
        const Match& match = near[index];
        const double weight = isAfter[index] * fit.weightOf(index);
        left += weight * (match.late - match.shareOf(plain));
        leftOfOne += weight * (1 - match.shareOf(plain) + match.shareOf(excused));
    }
    return {beat, left / leftOfOne, left * left / leftOfOne};
}

/// A new tempo that starts a beat earlier or later also looks like a stumble.
bool keepsTempoAt(std::span<const double> beats, std::size_t beat)
{
    return std::abs((beats[beat + 6] - beats[beat + 3]) / (beats[beat - 3] - beats[beat - 6]) - 1) < 0.04;
}

std::vector<Stumble> findStumbles(std::span<const double> beats, std::span<const Match> matches,
                                  double looseness)
{
    constexpr double clearEvidence = 15;
    constexpr std::size_t samePlace = 6;
    std::vector<Stumble> stumbles;
    for (std::size_t beat = eitherSide; beat + eitherSide < beats.size(); ++beat) {
        const Stumble stumble =
            soundsChangeAt(matches, beat) ? stumbleAt(beats, matches, looseness, beat) : Stumble();
        if (stumble.evidence < clearEvidence) {
            continue;
        }
        if (stumbles.empty() || stumbles.back().beat + samePlace < beat) {
            stumbles.push_back(stumble);
        } else if (stumble.evidence > stumbles.back().evidence) {
            stumbles.back() = stumble;
        }
    }
    std::erase_if(stumbles, [&](const Stumble& stumble) {
        return std::abs(stumble.size) < shortestStumble || std::abs(stumble.size) > longestLag ||
               !keepsTempoAt(beats, stumble.beat);
    });
    return stumbles;
}

bool hasItsOwnSounds(std::span<const Match> passage, const KindWeights& song)
{
    const KindWeights inside = kindsIn(passage);
    double own = 0;
    for (std::size_t kind = 0; kind < Hit::kindCount; ++kind) {
        own += 2 * inside[kind] > song[kind] ? inside[kind] : 0;
    }
    return own > 0.9 * sumOf(inside);
}

} // namespace

Lags refinedLags(const SmoothFit& fit, const Lags& lags)
{
    const std::span<const Match> matches = fit.matches();
    KindWeights weights{};
    for (std::size_t index = 0; index < matches.size(); ++index) {
        weights[matches[index].kind] += fit.weightOf(index);
    }
    // The beats and the lags are each fitted to what the other leaves, in turn.
    Lags refined = lags;
    std::vector<double> excuses(matches.size());
    for (int round = 0; round < 12; ++round) {
        const std::vector<double> moves = fit.moves(excuses);
        KindWeights sums{};
        for (std::size_t index = 0; index < matches.size(); ++index) {
            const Match& match = matches[index];
            sums[match.kind] += fit.weightOf(index) * (lags[match.kind] + match.late - match.shareOf(moves));
        }
        for (std::size_t kind = 0; kind < Hit::kindCount; ++kind) {
            // Most kinds have no lag, and a few have much.
            refined[kind] = sums[kind] / (weights[kind] + 1.5 * agreement(lags[kind], 1));
        }
        std::ranges::transform(matches, excuses.begin(),
                               [&](const Match& match) { return refined[match.kind] - lags[match.kind]; });
    }
    const double usual = medianLag(refined, weights);
    for (double& lag : refined) {
        lag = std::clamp(lag - usual, -1.0, longestLag);
    }
    return refined;
}

std::vector<LatePassage> findLatePassages(std::span<const double> beats, std::span<const Match> matches,
                                          double looseness)
{
    std::vector<Stumble> borders = findStumbles(beats, matches, looseness);
    borders.insert(borders.begin(), {0});
    borders.push_back({beats.size()});
    const KindWeights song = kindsIn(matches);
    std::vector<LatePassage> passages;
    for (std::size_t index = 0; index + 1 < borders.size(); ++index) {
        const Stumble& in = borders[index];
        const Stumble& out = borders[index + 1];
        if (in.size >= 0 && out.size <= 0 && 3 * (out.beat - in.beat) < beats.size() &&
            hasItsOwnSounds(between(matches, in.beat, out.beat), song)) {
            passages.push_back({in.beat, out.beat, (in.size - out.size) / (in.size * out.size == 0 ? 1 : 2)});
        }
    }
    return passages;
}

} // namespace holdline::tempo
