#include "engine/audio/tempo/transient.h"

#include "engine/audio/tempo/accents.h"

#include <algorithm>
#include <numeric>

namespace holdline {

double slopeEnergy(const AudioBuffer& audio, Seconds from, Seconds to)
{
    const std::int64_t first = std::llround(from.value * audio.sampleRate);
    const std::int64_t last = std::llround(to.value * audio.sampleRate);
    const std::int64_t end = std::min(last, audio.frames().value);
    float sum = 0;
    for (std::int64_t frame = std::max<std::int64_t>(first, 1); frame < end; ++frame) {
        const float* now = &audio.samples[AudioBuffer::channels * frame];
        const float slope = now[0] + now[1] - now[-2] - now[-1];
        sum += slope * slope;
    }
    return sum / std::max<double>(1, last - first);
}

namespace {

/// The start of a sound that makes the whole mix jump. Good to a millisecond.
std::optional<Seconds> nearestJump(const AudioBuffer& audio, Seconds time, Seconds radius)
{
    constexpr Seconds step{0.0005};
    constexpr int stepsBefore = 30;
    constexpr int stepsAfter = 12;
    constexpr double leastRise = 2;
    const auto reach = static_cast<int>(radius / step);

    std::vector<double> energy(2 * reach + stepsBefore + stepsAfter + 1);
    for (int index = 0; index < std::ssize(energy); ++index) {
        const Seconds from = time + step * (index - reach - stepsBefore);
        energy[index] = slopeEnergy(audio, from, from + step);
    }
    const auto mean = [](auto from, auto to) {
        return std::accumulate(from, to, 0.0) / static_cast<double>(to - from);
    };
    // Without a floor, the faintest tick after silence would beat a drum.
    const double floor = 0.2 * mean(energy.begin(), energy.end()) + 1e-10;

    std::optional<Seconds> best;
    double bestScore = 0;
    for (int away = -reach; away <= reach; ++away) {
        const auto at = energy.begin() + stepsBefore + reach + away;
        const double after = (3 * mean(at, at + stepsAfter) + mean(at, at + 2)) / 4;
        const double rise = after / (mean(at - stepsBefore, at) + floor);
        const double score = std::log(rise + 1) * (1 - 0.5 * std::pow(away / (reach + 1.0), 2));
        if (rise >= leastRise && score > bestScore) {
            bestScore = score;
            best = time + step * away;
        }
    }
    return best;
}

/// In a loud mix nothing makes the whole louder, but a drum still shows in some of its bands.
std::optional<Seconds> nearestHit(const AudioBuffer& audio, Seconds time, Seconds radius)
{
    constexpr Seconds surroundings{0.3};
    constexpr double leastStrength = 0.1;
    const Seconds from = std::max(time - radius - surroundings, Seconds(0));
    const Seconds to = std::min(time + radius + surroundings, audio.duration());
    if (to - from < surroundings) {
        return std::nullopt;
    }
    const tempo::Onsets whole =
        tempo::findOnsets(*tempo::measureSpectra(audio, from, to, [](double) { return true; }), from);
    // The cut at the start is itself an attack, which would dwarf the others.
    constexpr std::size_t cutFrames = 12;
    const tempo::Onsets onsets = whole.slice(cutFrames, whole.size());
    std::optional<Seconds> best;
    double bestScore = leastStrength;
    for (const tempo::Hit& hit : tempo::findHits(onsets)) {
        const double away = (onsets.timeOf(hit.frame) - time) / radius;
        if (const double score = hit.strength * (1 - 0.7 * away * away);
            std::abs(away) <= 1 && score > bestScore) {
            bestScore = score;
            best = onsets.timeOf(hit.frame);
        }
    }
    return best;
}

} // namespace

std::optional<Seconds> nearestTransient(const AudioBuffer& audio, Seconds time, Seconds radius)
{
    const std::optional<Seconds> jump = nearestJump(audio, time, radius);
    return jump ? jump : nearestHit(audio, time, radius);
}

} // namespace holdline
