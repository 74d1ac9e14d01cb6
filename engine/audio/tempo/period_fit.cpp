#include "engine/audio/tempo/period_fit.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// How late one block of music runs against the whole. All in frames.
struct Lateness {
    double at;
    double late;
    double sureness;
};

/// The average beat, in bins of about a frame, less its mean.
std::vector<double> beatShape(CurveView attack, double period, double phase)
{
    std::vector<double> shape(static_cast<std::size_t>(period));
    const double spacing = period / static_cast<double>(shape.size());
    const double usual = meanOf(attack);
    for (std::size_t bin = 0; bin < shape.size(); ++bin) {
        shape[bin] = meanOnGrid(attack, period, phase + static_cast<double>(bin) * spacing) - usual;
    }
    return shape;
}

std::vector<Lateness> measureLateness(const Onsets& onsets, double period)
{
    const std::vector<double> whole = beatShape(onsets.attack, period, 0);
    const auto bins = std::ssize(whole);
    constexpr int mostLate = 6;
    const auto blockLength = std::max(static_cast<std::size_t>(8 * period), onsets.size() / 100);
    std::vector<Lateness> blocks;
    for (std::size_t first = 0; first + blockLength <= onsets.size(); first += blockLength) {
        const std::vector<double> own = beatShape(CurveView(onsets.attack).subspan(first, blockLength),
                                                  period, -static_cast<double>(first));
        std::array<double, 2 * mostLate + 1> matches{};
        for (int late = -mostLate; late <= mostLate; ++late) {
            for (int bin = 0; bin < bins; ++bin) {
                matches[late + mostLate] += whole[bin] * own[(bin + late + bins) % bins];
            }
        }
        const auto* best = std::max_element(matches.data() + 1, &matches.back());
        const double sharpness = 2 * best[0] - best[-1] - best[1];
        if (best[0] > std::max(best[-1], best[1])) {
            const double top = static_cast<double>(best - matches.data()) + topOf(best[-1], best[0], best[1]);
            blocks.push_back({static_cast<double>(first),
                              (top - mostLate) * period / static_cast<double>(bins), sharpness});
        }
    }
    // The vaguest quarter is mostly intros and breaks.
    std::ranges::sort(blocks, std::greater(), &Lateness::sureness);
    blocks.resize(blocks.size() - blocks.size() / 4);
    return blocks;
}

/// The median slope between pairs (Theil and Sen).
double slopeOf(const std::vector<Lateness>& blocks)
{
    std::vector<double> slopes;
    for (const Lateness& one : blocks) {
        for (const Lateness& other : blocks) {
            if (one.at < other.at) {
                slopes.push_back((other.late - one.late) / (other.at - one.at));
            }
        }
    }
    return medianOf(slopes);
}

double scatterOf(const std::vector<Lateness>& blocks, double slope)
{
    std::vector<double> rests(blocks.size());
    std::ranges::transform(blocks, rests.begin(),
                           [&](const Lateness& block) { return block.late - slope * block.at; });
    const double centre = medianOf(rests);
    std::ranges::transform(rests, rests.begin(), [&](double rest) { return std::abs(rest - centre); });
    return medianOf(rests);
}

} // namespace

double fitPeriod(const Onsets& onsets, double period)
{
    double unheard = 0.003 * onsets.rate;
    if (const std::vector<Lateness> blocks = measureLateness(onsets, period); blocks.size() >= 6) {
        const double slope = slopeOf(blocks);
        period *= 1 + slope;
        unheard = std::max(unheard, 2 * scatterOf(blocks, slope));
    }
    const double bpm = onsets.bpmOf(period);
    for (const double stepsPerBpm : {1, 2}) {
        const double round = std::round(bpm * stepsPerBpm) / stepsPerBpm;
        if (std::abs(round - bpm) / bpm * static_cast<double>(onsets.size()) / 2 < unheard) {
            return onsets.periodOf(round);
        }
    }
    return onsets.periodOf(std::round(bpm * 1000) / 1000);
}

} // namespace holdline::tempo
