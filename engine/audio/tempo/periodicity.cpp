#include "engine/audio/tempo/periodicity.h"

#include <algorithm>
#include <numeric>

namespace holdline::tempo {
namespace {

constexpr std::array<float, RegisterCount> registerWeights{0.2F, 0.3F, 0.3F, 0.2F};

/// Charted tempos centre here, with this spread in octaves.
constexpr double usualBpm = 145;
constexpr double usualSpread = 0.4;

/// Attacks that vary less than this are the ripple of a held tone, however regular.
constexpr double faintestAttacks = 0.02;

double spreadOf(const Curve& curve)
{
    return std::sqrt(std::inner_product(curve.begin(), curve.end(), curve.begin(), 0.0) /
                     static_cast<double>(curve.size()));
}

/// Above zero on a kick, and below on a snare.
Curve kickAgainstSnare(const Curve& bass, const Curve& body)
{
    const auto share = static_cast<float>(spreadOf(bass) / std::max(spreadOf(body), faintestAttacks));
    Curve difference(bass.size());
    std::ranges::transform(bass, body, difference.begin(),
                           [&](float low, float high) { return low - share * high; });
    return smoothed(difference, 2);
}

/// Reads an autocorrelation. Falls back on half the lag where the stretch is too short for it.
double likeness(const Curve& correlation, double lag)
{
    const auto length = static_cast<double>(correlation.size());
    while (lag > 0.6 * length) {
        lag /= 2;
    }
    return valueAt(correlation, lag) / (1 - lag / length);
}

} // namespace

std::vector<double> trialTempos()
{
    constexpr double step = 1.001;
    std::vector<double> tempos{slowestBpm / step};
    while (tempos.back() < fastestBpm * step) {
        tempos.push_back(tempos.back() * step);
    }
    return tempos;
}

Periodicity::Periodicity(const Onsets& onsets)
    : m_rate(onsets.rate), m_likeness(onsets.size()),
      m_heard(autocorrelation(detrended(smoothed(onsets.odds.beat, 1), static_cast<int>(m_rate))))
{
    std::array<Curve, RegisterCount> parts;
    std::array<double, RegisterCount> weights{};
    double total = 0;
    for (int part = 0; part < RegisterCount; ++part) {
        // Without its slow trend, or a loud chorus would resemble itself at every lag.
        parts[part] = detrended(onsets.attacks[part], static_cast<int>(m_rate));
        weights[part] = spreadOf(parts[part]) < faintestAttacks ? 0 : registerWeights[part];
        total += weights[part];
    }
    for (int part = 0; part < RegisterCount; ++part) {
        if (weights[part] > 0) {
            addTo(m_likeness, autocorrelation(parts[part]), static_cast<float>(weights[part] / total));
        }
    }
    m_alternation = autocorrelation(kickAgainstSnare(parts[Bass], parts[Body]));
    for (auto lag = static_cast<int>(m_rate / 6); lag < 9 * m_rate; ++lag) {
        m_strongest = std::max(m_strongest, likeness(m_likeness, lag));
        m_strongestHeard = std::max(m_strongestHeard, likeness(m_heard, lag));
    }
}

double Periodicity::clarity(double period) const
{
    // The median, since a chance pair of loud sounds makes a single lag look strong.
    std::array<double, 7> values{};
    std::ranges::transform(std::array{1, 2, 3, 4, 6, 8, 12}, values.begin(),
                           [&](int beats) { return likeness(m_likeness, beats * period); });
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool Periodicity::hasPulse(double period) const
{
    const auto length = static_cast<double>(m_likeness.size());
    return length > 3.5 * period && clarity(period) > std::max(0.025, 3.5 / std::sqrt(length));
}

double Periodicity::leadOfThirds(double period) const
{
    const auto after = [&](double beats) { return likeness(m_likeness, beats * period); };
    return (after(2.0 / 3) + after(4.0 / 3)) / 2 -
           std::max(after(0.5) + after(1.5), after(0.75) + after(1.25)) / 2;
}

double Periodicity::plausibility(double period) const
{
    const auto after = [&](double beats) {
        return likeness(m_likeness, beats * period) / std::max(m_strongest, 1e-6);
    };
    const double subdivision = std::max({after(0.5), after(2.0 / 3), 0.0});

    // A beat is sounded. It is divided, straight or swung, yet stands out from its divisions. Past a point,
    // more of any of these says nothing further. They settle most questions of half or double.
    const double isSounded = 10 * std::min(after(1), 0.2);
    const double isDivided = 3.5 * std::min(subdivision, 0.5);
    const double standsOut =
        6 * std::clamp(after(1) - subdivision, -0.15, 0.15) - 15 * std::max(0.0, subdivision - 0.88);
    // Where kick and snare take turns, each turn is a beat.
    const double backbeat =
        8 * std::clamp(std::min(-likeness(m_alternation, period), likeness(m_alternation, 2 * period)), 0.0,
                       0.25);
    // Beats group into bars and phrases, in threes or fours.
    const double groups =
        1.5 * (after(1) + after(2)) +
        5 * (std::max(after(3), after(4)) + std::max(after(6), after(8)) + std::max(after(12), after(16)));
    const double unusual = std::pow(std::log2(60 * m_rate / period / usualBpm) / usualSpread, 2) / 2;
    // The network often wavers between two levels, so it counts only where it has ruled this one out.
    const auto heard = [&](double beats) {
        return likeness(m_heard, beats * period) / std::max(m_strongestHeard, 0.2);
    };
    const double tooSlow = 20 * std::max(0.0, heard(0.5) - 0.8);
    const double unheard = 6 * std::max(0.0, 0.3 - heard(1));
    return isSounded + isDivided + standsOut + backbeat + groups - unusual - tooSlow - unheard;
}

double Periodicity::refined(double period) const
{
    const auto length = static_cast<double>(m_likeness.size());
    const auto fit = [&](double trial) {
        double sum = 0;
        for (int beats = 1; beats * period < length; ++beats) {
            sum += valueAt(m_likeness, beats * trial);
        }
        return sum;
    };
    // A step of this size moves the last beat by one frame.
    const double step = period / length;
    const double near = bestBetween(0.997 * period - step, 1.003 * period + step, step / 2, fit);
    return bestBetween(near - step, near + step, step / 40, fit);
}

std::vector<Guess> Periodicity::guesses(std::size_t most) const
{
    std::vector<Guess> trials;
    for (const double bpm : trialTempos()) {
        if (const double period = 60 * m_rate / bpm; hasPulse(period)) {
            trials.push_back({period, plausibility(period)});
        }
    }
    std::vector<Guess> found;
    while (!trials.empty() && found.size() < most) {
        const Guess best = std::ranges::max(trials, {}, &Guess::plausibility);
        std::erase_if(trials,
                      [&](const Guess& trial) { return std::abs(trial.period / best.period - 1) < 0.02; });
        // Judged again, since the nearest trial tempo suits some periods better than others.
        const double period = refined(best.period);
        found.push_back({period, std::max(best.plausibility, plausibility(period))});
    }
    std::ranges::sort(found, std::greater(), &Guess::plausibility);
    return found;
}

} // namespace holdline::tempo
