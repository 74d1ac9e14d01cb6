#include "engine/audio/tempo/usual_period.h"

#include "engine/audio/tempo/periodicity.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr double blockSeconds = 8;
/// So many trial tempos either side count as the same beat.
constexpr std::ptrdiff_t sameBeat = 70;

struct BlockVote {
    std::vector<double> plausibility; ///< Of each trial tempo.
    std::vector<double> leadOfThirds; ///< Likewise.
    double weight = 0;

    auto bestNear(std::ptrdiff_t trial) const
    {
        return std::max_element(plausibility.begin() + std::max<std::ptrdiff_t>(trial - sameBeat, 0),
                                plausibility.begin() + std::min(trial + sameBeat, std::ssize(plausibility)));
    }
};

} // namespace

UsualPeriod findUsualPeriod(const Onsets& onsets, const Progress& progress)
{
    const std::vector<double> tempos = trialTempos();
    const std::size_t length = std::min(static_cast<std::size_t>(blockSeconds * onsets.rate), onsets.size());
    std::vector<BlockVote> votes;
    double pulsing = 0;
    for (std::size_t first = 0; first + length <= onsets.size(); first += length / 2) {
        if (!progress(static_cast<double>(first) / static_cast<double>(onsets.size()))) {
            return {};
        }
        const Periodicity periodicity(onsets.slice(first, first + length));
        BlockVote vote;
        for (const double bpm : tempos) {
            vote.plausibility.push_back(periodicity.plausibility(onsets.periodOf(bpm)));
            vote.leadOfThirds.push_back(periodicity.leadOfThirds(onsets.periodOf(bpm)));
        }
        const double best =
            onsets.periodOf(tempos[std::ranges::max_element(vote.plausibility) - vote.plausibility.begin()]);
        vote.weight = std::clamp(periodicity.clarity(best), 0.01, 0.3);
        pulsing += periodicity.hasPulse(best) ? 1 : 0;
        votes.push_back(std::move(vote));
    }
    const auto centre = static_cast<std::ptrdiff_t>(
        bestBetween(0, static_cast<double>(tempos.size() - 1), 10, [&](double trial) {
            double sum = 0;
            for (const BlockVote& vote : votes) {
                sum += vote.weight * *vote.bestNear(static_cast<std::ptrdiff_t>(trial));
            }
            return sum;
        }));
    std::vector<double> nearby;
    nearby.reserve(votes.size());
    double leadOfThirds = 0;
    for (const BlockVote& vote : votes) {
        const auto trial = vote.bestNear(centre) - vote.plausibility.begin();
        nearby.push_back(tempos[trial]);
        leadOfThirds += vote.leadOfThirds[trial] / static_cast<double>(votes.size());
    }
    return {onsets.periodOf(medianOf(nearby)), leadOfThirds > 0.02 ? Division::Thirds : Division::Quarters,
            pulsing / static_cast<double>(votes.size())};
}

} // namespace holdline::tempo
