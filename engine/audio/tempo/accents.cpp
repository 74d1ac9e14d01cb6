#include "engine/audio/tempo/accents.h"
#include "engine/audio/tempo/sound_kinds.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

using VoiceWeights = std::array<double, Accents::voiceCount>;

/// How much each voice says of where the beat is.
constexpr VoiceWeights voiceTrust{0.5, 0.9, 1, 0.6, 1};
/// In frames: from halfway up a sharp attack to its peak.
constexpr double edgeToPeak = 1.2;
constexpr int shapeBins = 48;
constexpr std::size_t mostStrokes = 6;

/// Each value as a multiple of the mean around it. What is far fainter than the song's mean stays faint.
Curve againstSurroundings(const Curve& curve, double rate)
{
    const auto floor = static_cast<float>(0.04 * meanOf(curve) + 1e-3);
    Curve result = smoothed(curve, static_cast<int>(1.5 * rate));
    std::ranges::transform(curve, result, result.begin(),
                           [&](float own, float around) { return own / (around + floor); });
    return result;
}

Curve accentsOf(const Curve& curve, double rate)
{
    Curve result = smoothed(againstSurroundings(curve, rate), 1);
    std::ranges::transform(result, result.begin(), [](float value) { return std::log1p(value * 0.5F); });
    return detrended(result, static_cast<int>(rate));
}

Stroke strokeOf(const Accents& accents, double place, const VoiceWeights& weights)
{
    Stroke stroke{place, Curve(accents.chords.size())};
    for (int voice = 0; voice < Accents::voiceCount; ++voice) {
        addTo(stroke.reward, accents.voices[voice], static_cast<float>(weights[voice]));
    }
    return stroke;
}

/// The beat itself, and then the peaks of the average beat, strongest first.
std::vector<double> strokePlaces(const Accents& accents, std::span<const double> beats)
{
    const Curve all = strokeOf(accents, 0, voiceTrust).reward;
    std::array<double, shapeBins> shape{};
    for (int bin = 0; bin < shapeBins; ++bin) {
        shape[bin] = meanAtPlace(all, beats, static_cast<double>(bin) / shapeBins);
    }
    const auto [least, most] = std::ranges::minmax(shape);
    std::vector<int> peaks;
    for (int bin = 6; bin <= shapeBins - 6; ++bin) {
        if (std::max_element(&shape[bin - 3], &shape[bin + 4]) == &shape[bin] &&
            shape[bin] > least + 0.08 * (most - least)) {
            peaks.push_back(bin);
        }
    }
    std::ranges::sort(peaks, std::greater(), [&](int bin) { return shape[bin]; });
    peaks.resize(std::min(peaks.size(), mostStrokes - 1));
    std::vector<double> places{0};
    for (const int bin : peaks) {
        // Near a sixteenth or a triplet, that is what is meant. Anywhere else it is swing.
        const int plain = (bin + 2) / 4 * 4;
        places.push_back(
            static_cast<double>(std::abs(bin - plain) <= 1 && (plain % 12 == 0 || plain % 16 == 0) ? plain
                                                                                                   : bin) /
            shapeBins);
    }
    return places;
}

} // namespace

std::vector<Hit> findHits(const Onsets& onsets)
{
    Curve sharp = onsets.attack;
    std::ranges::transform(sharp, onsets.notes, sharp.begin(),
                           [](float attack, float notes) { return attack + 0.5F * notes; });
    sharp = againstSurroundings(sharp, onsets.rate);
    std::vector<Hit> hits;
    constexpr std::size_t reach = 3;
    for (std::size_t frame = 2 * reach; frame + reach < sharp.size(); ++frame) {
        const float* at = &sharp[frame];
        if (at[0] > 1 && std::max_element(at - reach, at + reach + 1) == at) {
            // Timed by its leading edge, since a soft attack peaks late.
            const float half = std::midpoint(at[0], *std::min_element(at - 2 * reach, at));
            const float* below = at;
            while (*below > half) {
                --below;
            }
            const double edge =
                static_cast<double>(below - sharp.data()) + (half - below[0]) / (below[1] - below[0]);
            hits.push_back({edge + edgeToPeak, std::min(std::pow((at[0] - 1) / 3, 1.5), 1.5)});
        }
    }
    return hits;
}

Accents::Accents(const Onsets& onsets)
    : chords(accentsOf(onsets.chordChange, onsets.rate)), beats(onsets.odds.beat), hits(findHits(onsets))
{
    for (int voice = 0; voice < voiceCount; ++voice) {
        voices[voice] = accentsOf(voice < RegisterCount ? onsets.attacks[voice] : onsets.notes, onsets.rate);
    }
    std::ranges::transform(beats, beats.begin(), [](float odds) { return std::log(0.05F + odds); });
    beats = detrended(beats, static_cast<int>(onsets.rate));
    sortIntoKinds(onsets, hits);
}

BeatShape usualShape(const Accents& accents, Division division)
{
    const auto stroke = [&](double place, double sounds, float network) {
        VoiceWeights weights = voiceTrust;
        for (double& share : weights) {
            share *= sounds;
        }
        Stroke result = strokeOf(accents, place, weights);
        addTo(result.reward, accents.beats, network);
        return result;
    };
    if (division == Division::Thirds) {
        return {stroke(0, 0.24, 0.25F), stroke(1.0 / 3, 0.15, 0), stroke(2.0 / 3, 0.2, 0)};
    }
    // The network takes some passages on the off-beat, and the path must not follow it there. So its beats
    // count on both halves nearly alike.
    return {stroke(0, 0.2, 0.2F), stroke(0.5, 0.17, 0.18F), stroke(0.25, 0.12, 0), stroke(0.75, 0.12, 0)};
}

BeatShape learnShape(const Accents& accents, std::span<const double> beats)
{
    BeatShape shape;
    double earned = 0;
    const std::vector<double> places = strokePlaces(accents, beats);
    const bool isStraight = std::ranges::count(places, 0.5) > 0;
    for (const double place : places) {
        // Where off-beats are played, they count as much as beats. Otherwise the path would slip onto them in
        // any passage that accents them.
        const double twin = isStraight ? std::fmod(place + 0.5, 1.0) : place;
        VoiceWeights weights{};
        for (int voice = 0; voice < Accents::voiceCount; ++voice) {
            // Some passage may have what the average beat lacks.
            weights[voice] = voiceTrust[voice] *
                             (std::max(0.0, std::midpoint(meanAtPlace(accents.voices[voice], beats, place),
                                                          meanAtPlace(accents.voices[voice], beats, twin))) +
                              0.1);
        }
        shape.push_back(strokeOf(accents, place, weights));
        earned += meanAtPlace(shape.back().reward, beats, place);
    }
    const auto scale = static_cast<float>(1 / std::max(earned, 0.3));
    for (Stroke& stroke : shape) {
        for (float& reward : stroke.reward) {
            reward *= scale;
        }
        if (stroke.place == 0 || stroke.place == 0.5) {
            addTo(stroke.reward, accents.beats, 0.05F);
        }
        if (!accents.loop.empty()) {
            const auto weight =
                static_cast<float>(2 * std::max(0.0, meanAtPlace(accents.loop, beats, stroke.place)));
            std::ranges::transform(
                stroke.reward, accents.loop, stroke.reward.begin(),
                [&](float played, float looped) { return 0.5F * played + weight * looped; });
        }
    }
    return shape;
}

void favour(BeatShape& shape, std::span<const double> beats)
{
    constexpr long reach = 8;
    Curve& reward = shape.front().reward;
    for (const double beat : beats) {
        const long nearest = std::lround(beat);
        for (long frame = std::max(0L, nearest - reach);
             frame <= nearest + reach && frame < std::ssize(reward); ++frame) {
            reward[frame] += 0.25F;
        }
    }
}

} // namespace holdline::tempo
