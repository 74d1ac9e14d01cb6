#include "engine/audio/tempo/transient.h"

#include <algorithm>
#include <numeric>

namespace holdline {

std::optional<Seconds> nearestTransient(const AudioBuffer& audio, Seconds time, Seconds radius)
{
    // In steps of half a millisecond.
    constexpr int stepsBefore = 30;
    constexpr int stepsAfter = 12;
    constexpr double leastRise = 2;
    const int step = audio.sampleRate / 2000;
    const int reach = static_cast<int>(radius.value * audio.sampleRate / step);
    const std::int64_t first = std::llround(time.value * audio.sampleRate) - (reach + stepsBefore) * step;

    // The energy of the slope, in which attacks stand out from bass notes.
    std::vector<double> energy(2 * reach + stepsBefore + stepsAfter + 1);
    const std::int64_t last = std::min(audio.frames().value, first + std::ssize(energy) * step);
    for (std::int64_t frame = std::max<std::int64_t>(first, 1); frame < last; ++frame) {
        const float* now = &audio.samples[AudioBuffer::channels * frame];
        const double slope = now[0] + now[1] - now[-2] - now[-1];
        energy[(frame - first) / step] += slope * slope;
    }
    const auto mean = [](auto from, auto to) { return std::accumulate(from, to, 0.0) / static_cast<double>(to - from); };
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
            best = time + Seconds(static_cast<double>(away * step) / audio.sampleRate);
        }
    }
    return best;
}

} // namespace holdline
