#include "engine/audio/tempo/tempo_changes.h"

#include "engine/audio/tempo/periodicity.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

/// The music is examined in blocks of twice this, each overlapping the next by half.
constexpr double blockStepSeconds = 4;

/// A change of tempo must pay for itself: about three blocks that fit only the new tempo.
constexpr double changeCost = 2;

/// How well each trial tempo explains a block: 1 for the best, or 0 throughout if there is no pulse.
std::vector<double> tempoFits(const Onsets& block, const std::vector<double>& tempos)
{
    const Periodicity periodicity(block);
    std::vector<double> fits(tempos.size());
    std::ranges::transform(tempos, fits.begin(),
                           [&](double bpm) { return periodicity.plausibility(block.periodOf(bpm)); });
    const auto best = std::ranges::max_element(fits);
    const double most = *best;
    const bool hasPulse = periodicity.hasPulse(block.periodOf(tempos[best - fits.begin()]));
    for (double& fit : fits) {
        // A runner-up is all but as good as the best: a change of rhythm is not a change of tempo.
        const double behind = most - fit;
        fit = hasPulse ? std::clamp((7 - behind) / 4, 0.0, 1.0) - 0.02 * std::min(behind, 7.0) : 0;
    }
    return fits;
}

} // namespace

std::vector<std::size_t> steadyStretches(const Onsets& onsets)
{
    const auto step = static_cast<std::size_t>(blockStepSeconds * onsets.rate);
    const std::vector<double> tempos = trialTempos();

    // For each tempo, the best account of the blocks so far that ends in it.
    struct Account {
        double score = 0;
        std::vector<std::size_t> borders{0};
    };
    std::vector<Account> accounts(tempos.size());
    for (std::size_t first = 0; first + 2 * step <= onsets.size(); first += step) {
        Account changed = *std::ranges::max_element(accounts, {}, &Account::score);
        changed.score -= changeCost;
        changed.borders.push_back(first + step / 2);
        const std::vector<double> fits = tempoFits(onsets.slice(first, first + 2 * step), tempos);
        for (std::size_t index = 0; index < tempos.size(); ++index) {
            if (changed.score > accounts[index].score) {
                accounts[index] = changed;
            }
            accounts[index].score += fits[index];
        }
    }
    std::vector<std::size_t> borders = std::ranges::max_element(accounts, {}, &Account::score)->borders;
    borders.push_back(onsets.size());
    return borders;
}

double handOver(const Onsets& onsets, const Pulse& before, const Pulse& after, double near)
{
    const double first = near - 2 * blockStepSeconds * onsets.rate;
    const double last = near + 2 * blockStepSeconds * onsets.rate;
    const double usual = meanOf(onsets.attack);
    const auto beatFrom = [](const Pulse& pulse, double frame) {
        return pulse.phase + std::ceil((frame - pulse.phase) / pulse.period) * pulse.period;
    };
    const auto support = [&](const Pulse& pulse, double from, double to) {
        double sum = 0;
        for (double beat = beatFrom(pulse, from); beat < to; beat += pulse.period) {
            sum += valueAt(onsets.attack, beat) - 2 * usual;
        }
        return sum;
    };
    // The margin gives a beat that both pulses share to the later one.
    constexpr double margin = 3;
    return bestBetween(beatFrom(after, first), last, after.period, [&](double beat) {
        const double apart = std::abs(std::remainder(beat - before.phase, before.period));
        return support(before, first, beat - margin) + support(after, beat - margin, last) +
               (apart < margin ? usual * (margin - apart) : 0);
    });
}

std::optional<double> findDrift(const Onsets& onsets, const Pulse& pulse)
{
    const auto step = static_cast<std::size_t>(blockStepSeconds * onsets.rate);
    constexpr int blocksToBeSure = 3;
    int strayBlocks = 0;
    for (std::size_t first = 0; first + 2 * step <= onsets.size(); first += step) {
        const CurveView block = CurveView(onsets.attack).subspan(first, 2 * step);
        const double usual = meanOf(block);
        const auto strength = [&](double phase) { return meanOnGrid(block, pulse.period, phase) - usual; };
        const auto strongestNear = [&](double phase, double radius) {
            return strength(bestBetween(phase - radius, phase + radius, 0.5, strength));
        };
        const double beat = pulse.phase - static_cast<double>(first);
        const double onGrid = std::max(strongestNear(beat, 2), strongestNear(beat + pulse.period / 2, 2));
        const double anywhere = strongestNear(beat, pulse.period / 2);
        const bool strays = anywhere > usual && onGrid < 0.3 * anywhere;
        strayBlocks = strays ? strayBlocks + 1 : 0;
        if (strayBlocks == blocksToBeSure) {
            return first - (blocksToBeSure - 1) * step;
        }
    }
    return std::nullopt;
}

} // namespace holdline::tempo
