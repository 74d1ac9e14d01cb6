#include "engine/audio/tempo/loop_finder.h"

#include "engine/audio/tempo/beat_path.h"
#include "engine/audio/tempo/breaks.h"
#include "engine/audio/tempo/first_hearing.h"
#include "engine/audio/tempo/loop_wave.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr std::size_t shortestLoopedSong = 6 * LoopWave::windowBeats;
/// A sequencer bends its tempo less than players do.
constexpr PathCosts loopCosts{.bend = 0.5, .jump = 4, .splice = 5};

std::ptrdiff_t countNear(std::span<const double> places, double frame, double reach)
{
    return std::ranges::lower_bound(places, frame + reach) - std::ranges::lower_bound(places, frame - reach);
}

/// A path finds some likeness in any wave, but only a sequencer's comes often and evenly. This keeps the
/// places where it does.
std::vector<double> sequenced(std::span<const double> heard, double period)
{
    std::vector<double> even;
    for (std::size_t index = 0; index + 2 < heard.size(); ++index) {
        if (heard[index + 2] - heard[index] < 1.3 * period &&
            std::abs(heard[index] - 2 * heard[index + 1] + heard[index + 2]) < 0.35) {
            even.push_back(heard[index + 1]);
        }
    }
    std::vector<double> places;
    std::ranges::copy_if(heard, std::back_inserter(places),
                         [&](double place) { return countNear(even, place, 6 * period) >= 5; });
    return places;
}

/// The loop may have been cut from the wave anywhere. This moves its places onto the players' half beats.
std::vector<double> onHalfBeats(const Onsets& onsets, std::vector<double> places, double period)
{
    const auto moveToBest = [&](const Curve& curve, double reach, double step) {
        const double move = bestBetween(-reach, reach, step, [&](double trial) {
            double sum = 0;
            for (const double place : places) {
                sum += valueAt(curve, place + trial);
            }
            return sum;
        });
        std::ranges::transform(places, places.begin(), [&](double place) { return place + move; });
    };
    moveToBest(smoothed(onsets.odds.beat, 2), period / 4, 0.5);
    moveToBest(detrended(onsets.attack, 3), 3, 0.1);
    return places;
}

std::vector<Hit> hitsOf(std::span<const double> heard, std::span<const Hit> played, double period)
{
    std::vector<Hit> hits;
    for (Hit hit : played) {
        if (countNear(heard, hit.frame, 2 * period) < 3) {
            hit.strength *= 0.3;
            hits.push_back(hit);
        }
    }
    for (const double frame : heard) {
        hits.push_back({frame, 1, Hit::loopKind});
    }
    std::ranges::sort(hits, {}, &Hit::frame);
    return hits;
}

} // namespace

std::optional<Loop> findLoop(const Onsets& onsets, const Accents& accents, std::span<const double> beats,
                             const Progress& progress)
{
    if (beats.size() < shortestLoopedSong) {
        return std::nullopt;
    }
    LoopWave wave(onsets.low, beats);
    if (wave.drone() > 0.7) {
        return std::nullopt;
    }
    const double period = usualInterval(beats);
    const PathRequest request{period, loopCosts, 0, static_cast<double>(onsets.size() - 1), {}};
    Curve likeness = wave.likeness();
    std::vector<double> path =
        bestPath({{0, likeness}, {0.5, likeness}}, request, [&](double part) { return progress(part / 2); });
    const std::vector<double> heard =
        path.size() < shortestLoopedSong ? std::vector<double>() : sequenced(wave.heardOn(path), period);
    if (heard.size() < std::max(2 * shortestLoopedSong, 2 * beats.size() / 3)) {
        return std::nullopt;
    }
    wave.centreOn(onHalfBeats(onsets, heard, period));

    // The players lead where the loop rests, and tell beats from off-beats.
    likeness = wave.likeness();
    BeatShape shape = usualShape(accents, Division::Quarters);
    shape.resize(2);
    for (Stroke& half : shape) {
        std::ranges::transform(half.reward, likeness, half.reward.begin(),
                               [](float played, float looped) { return 1.5F * played + looped; });
    }
    favour(shape, beats);
    path = bestPath(shape, request, [&](double part) { return progress(0.5 + part / 2); });
    if (path.size() < shortestLoopedSong) {
        return std::nullopt;
    }
    path = offTheOffBeats(onsets, accents, path);
    const std::vector<double> places = wave.heardOn(path);
    return Loop{std::move(likeness), path, hitsOf(places, accents.hits, period), sequenced(places, period)};
}

} // namespace holdline::tempo
