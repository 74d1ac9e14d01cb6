#include "engine/audio/tempo/loop_wave.h"

#include "engine/audio/tempo/first_hearing.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr int samplesPerFrame = Spectra::samplesPerFrame;
constexpr std::size_t windowBeats = LoopWave::windowBeats;
constexpr std::size_t mostWindows = 32;
/// In standard deviations of the match.
constexpr double heardAbove = 1.75;

Curve normalised(Curve wave)
{
    const float scale = 1 / std::sqrt(dot(wave, wave) + 1e-12F);
    std::ranges::transform(wave, wave.begin(), [&](float value) { return value * scale; });
    return wave;
}

/// About as loud everywhere. What has less than `faint` of the mean power stays faint.
Curve levelled(CurveView wave, double faint, int radius)
{
    Curve power(wave.size());
    std::ranges::transform(wave, wave, power.begin(), std::multiplies());
    const double floor = faint * meanOf(power) + 1e-12;
    std::ranges::transform(wave, smoothed(power, radius), power.begin(), [&](float value, float around) {
        return static_cast<float>(value * std::sqrt((1 + faint) / (around + floor)));
    });
    return power;
}

/// Without what the last 50 ms foretell (Burg's method), so that no loud pitch drowns the rest.
Curve whitened(Curve wave)
{
    Curve backward = wave;
    for (std::size_t order = 1; order <= 32; ++order) {
        const std::span ahead = std::span(wave).subspan(order);
        const std::span behind = std::span(backward).first(ahead.size());
        const float share = 2 * dot(ahead, behind) / (dot(ahead, ahead) + dot(behind, behind) + 1e-9F);
        for (std::size_t at = 0; at < ahead.size(); ++at) {
            const float own = ahead[at];
            ahead[at] -= share * behind[at];
            behind[at] -= share * own;
        }
    }
    return wave;
}

/// Adds the wave around a sample, read `stretch` samples apart.
void addAround(Curve& sum, CurveView wave, double centre, double stretch)
{
    const double first = centre - stretch * static_cast<double>(sum.size()) / 2;
    for (std::size_t at = 0; at < sum.size(); ++at) {
        sum[at] += static_cast<float>(valueAt(wave, first + stretch * static_cast<double>(at)));
    }
}

/// The mean half beat of a window, at whichever tempo near the played one makes it loudest.
Curve foldOf(CurveView wave, double from, double to, std::size_t size)
{
    const auto foldAt = [&](double half) {
        Curve sum(size);
        for (std::size_t repeat = 0; repeat < 2 * windowBeats; ++repeat) {
            addAround(sum, wave, from + half * (static_cast<double>(repeat) + 0.5),
                      half / static_cast<double>(size));
        }
        return sum;
    };
    const double played = (to - from) / (2 * windowBeats);
    return normalised(foldAt(bestBetween(0.975 * played, 1.025 * played, 0.1, [&](double half) {
        const Curve fold = foldAt(half);
        return dot(fold, fold);
    })));
}

/// How like a fold is to a model, from each of its samples on and round again.
Curve turnsOf(const Curve& fold, const Curve& model)
{
    Curve twice = fold;
    twice.insert(twice.end(), fold.begin(), fold.end());
    Curve alike(fold.size());
    for (std::size_t turn = 0; turn < alike.size(); ++turn) {
        alike[turn] = dot(model, CurveView(twice).subspan(turn, fold.size()));
    }
    return alike;
}

/// The sum of the folds, each turned to suit the one that most others are like.
Curve commonTo(std::span<const Curve> folds)
{
    std::pair<double, Curve> best{-1, {}};
    for (const Curve& model : folds) {
        Curve sum(model.size());
        std::vector<double> alike;
        for (Curve fold : folds) {
            const Curve turns = turnsOf(fold, model);
            std::ranges::rotate(fold, fold.begin() + (std::ranges::max_element(turns) - turns.begin()));
            alike.push_back(dot(model, fold));
            std::ranges::transform(sum, fold, sum.begin(), std::plus());
        }
        best = std::max(best, {medianOf(alike), sum});
    }
    return best.second;
}

} // namespace

LoopWave::LoopWave(CurveView low, std::span<const double> beats)
    : m_beats(beats), m_wave(levelled(whitened(levelled(low, 0.02, 100)), 0.02, 100))
{
    const auto size = static_cast<std::size_t>(std::lround(usualInterval(beats) * samplesPerFrame / 2));
    std::vector<Curve> folds;
    for (std::size_t first = 0; first + windowBeats < beats.size();
         first += std::max(windowBeats, beats.size() / mostWindows)) {
        folds.push_back(foldOf(m_wave, beats[first] * samplesPerFrame,
                               beats[first + windowBeats] * samplesPerFrame, size));
    }
    m_loop = commonTo(folds);
    match();
}

void LoopWave::centreOn(std::span<const double> places)
{
    std::ranges::fill(m_loop, 0);
    for (const double place : places) {
        addAround(m_loop, m_wave, place * samplesPerFrame, stretchAt(place * samplesPerFrame));
    }
    match();
}

double LoopWave::stretchAt(double sample) const
{
    const double first =
        std::clamp(std::round(beatOfFrame(m_beats, sample / samplesPerFrame)) - windowBeats / 2.0, 0.0,
                   static_cast<double>(m_beats.size() - windowBeats - 1));
    const double half = usualInterval(m_beats.subspan(static_cast<std::size_t>(first), windowBeats + 1)) / 2;
    return std::clamp(half * samplesPerFrame / static_cast<double>(m_loop.size()), 0.6, 1.6);
}

void LoopWave::match()
{
    const std::size_t size = m_loop.size();
    const double middle = static_cast<double>(size) / 2;
    Curve match(m_wave.size());
    for (std::size_t first = size; first + 2 * size <= match.size(); first += size) {
        const double stretch = stretchAt(static_cast<double>(first) + middle);
        Curve loop(2 * std::lround(middle * stretch));
        addAround(loop, m_loop, middle, 1 / stretch);
        loop = normalised(std::move(loop));
        for (std::size_t at = first; at < first + size; ++at) {
            match[at] = dot(loop, CurveView(m_wave).subspan(at - loop.size() / 2, loop.size()));
        }
    }
    m_match = levelled(match, 0.3, 2 * static_cast<int>(size));
}

double LoopWave::peakNear(double frame, int samples) const
{
    const double nearest = std::round(frame * samplesPerFrame);
    return bestBetween(nearest - samples, nearest + samples, 1,
                       [&](double at) { return valueAt(m_match, at); });
}

Curve LoopWave::likeness() const
{
    Curve likeness(m_match.size() / samplesPerFrame);
    for (std::size_t frame = 0; frame < likeness.size(); ++frame) {
        const double peak = valueAt(m_match, peakNear(static_cast<double>(frame), samplesPerFrame / 2));
        likeness[frame] = static_cast<float>(std::max(0.0, peak / 3));
    }
    return detrended(likeness, static_cast<int>(Spectra::frameRate));
}

std::vector<double> LoopWave::heardOn(std::span<const double> beats) const
{
    std::vector<double> places;
    for (std::size_t half = 0; half < 2 * beats.size(); ++half) {
        const double at = peakNear(frameOfBeat(beats, static_cast<double>(half) / 2), samplesPerFrame);
        const double before = valueAt(m_match, at - 1);
        const double own = valueAt(m_match, at);
        const double after = valueAt(m_match, at + 1);
        if (own > heardAbove) {
            places.push_back((at + (own > std::max(before, after) ? topOf(before, own, after) : 0)) /
                             samplesPerFrame);
        }
    }
    return places;
}

double LoopWave::drone() const
{
    const Curve turns = turnsOf(m_loop, m_loop);
    // A loop may well be two sixteenths alike.
    const CurveView outOfStep = CurveView(turns).first(turns.size() * 2 / 5).subspan(samplesPerFrame);
    return std::ranges::max(outOfStep) / (turns.front() + 1e-12);
}

} // namespace holdline::tempo
