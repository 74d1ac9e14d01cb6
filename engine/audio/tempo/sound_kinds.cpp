#include "engine/audio/tempo/sound_kinds.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace holdline::tempo {
namespace {

constexpr std::size_t fewestOfAKind = 20;

/// For each band: how it rises at the hit, its level just after, and its level around that time.
using Sound = std::array<float, 3 * Spectra::bandCount>;

Sound soundOf(const Onsets& onsets, const Hit& hit)
{
    const auto frameAt = [&](long away) {
        return static_cast<std::size_t>(
            std::clamp(std::lround(hit.frame) + away, 0L, static_cast<long>(onsets.size())));
    };
    Sound sound{};
    const std::span rises = std::span(sound).first(Spectra::bandCount);
    for (std::size_t band = 0; band < Spectra::bandCount; ++band) {
        const auto level = [&](long from, long to) {
            return static_cast<float>(
                meanOf(CurveView(onsets.levels[band]).first(frameAt(to)).subspan(frameAt(from))));
        };
        rises[band] = level(1, 6) - level(-6, -1);
        sound[Spectra::bandCount + band] = 0.9F * level(1, 6);
        sound[2 * Spectra::bandCount + band] = 1.2F * level(-30, 30);
    }
    const float size = std::sqrt(dot(rises, rises)) + 0.2F;
    std::ranges::transform(rises, rises.begin(), [&](float rise) { return rise / size; });
    return sound;
}

float distance(const Sound& one, const Sound& other)
{
    return std::transform_reduce(
        one.begin(), one.end(), other.begin(), 0.0F, std::plus(),
        [](float first, float second) { return (first - second) * (first - second); });
}

/// Each is drawn from the sounds that are unlike those drawn before (k-means++).
std::vector<Sound> firstModels(std::span<const Sound> sounds, std::span<const float> weights,
                               std::size_t count)
{
    std::mt19937 dice(0); // The same each time, as a song must get the same map.
    std::vector<Sound> models;
    std::vector<double> odds(sounds.size());
    std::ranges::transform(weights, odds.begin(), [](float weight) { return 1e3 * weight; });
    std::vector<double> sums(sounds.size());
    while (models.size() < count) {
        std::partial_sum(odds.begin(), odds.end(), sums.begin());
        const double drawn = sums.back() * (static_cast<double>(dice()) / std::mt19937::max());
        models.push_back(sounds[std::ranges::lower_bound(sums, drawn) - sums.begin()]);
        for (std::size_t index = 0; index < sounds.size(); ++index) {
            odds[index] =
                std::min<double>(odds[index], weights[index] * distance(sounds[index], models.back()));
        }
    }
    return models;
}

} // namespace

void sortIntoKinds(const Onsets& onsets, std::span<Hit> hits)
{
    const std::size_t count = std::min(hits.size() / fewestOfAKind, Hit::loopKind);
    if (count < 2) {
        return;
    }
    std::vector<Sound> sounds;
    std::vector<float> weights;
    for (const Hit& hit : hits) {
        sounds.push_back(soundOf(onsets, hit));
        weights.push_back(static_cast<float>(std::sqrt(hit.strength)));
    }
    std::vector<Sound> models = firstModels(sounds, weights, count);
    std::vector<float> distances(count);
    for (int round = 0; round < 6; ++round) {
        std::vector<Sound> means(count);
        std::vector<float> totals(count, 1e-9F);
        for (std::size_t index = 0; index < hits.size(); ++index) {
            std::ranges::transform(models, distances.begin(),
                                   [&](const Sound& model) { return distance(sounds[index], model); });
            const std::size_t kind = hits[index].kind =
                std::ranges::min_element(distances) - distances.begin();
            totals[kind] += weights[index];
            const float share = weights[index] / totals[kind];
            std::ranges::transform(means[kind], sounds[index], means[kind].begin(),
                                   [&](float mean, float own) { return mean + share * (own - mean); });
        }
        models = std::move(means);
    }
}

} // namespace holdline::tempo
