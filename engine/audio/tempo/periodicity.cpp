#include "engine/audio/tempo/periodicity.h"

#include <algorithm>

namespace holdline::tempo {
namespace {

constexpr std::array<float, RegisterCount> registerWeights{0.2F, 0.3F, 0.3F, 0.2F};

/// Charted tempos centre here, with this spread in octaves.
constexpr double usualBpm = 145;
constexpr double usualSpread = 0.4;

/// Attacks that vary less than this are the ripple of a held tone, however regular.
constexpr double faintestAttacks = 0.02;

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

Periodicity::Periodicity(const Onsets& onsets) : m_rate(onsets.rate), m_likeness(onsets.size())
{
    std::array<Curve, RegisterCount> parts;
    std::array<double, RegisterCount> weights{};
    double total = 0;
    for (int part = 0; part < RegisterCount; ++part) {
        // Without its slow trend, or a loud chorus would resemble itself at every lag.
        parts[part] = smoothed(onsets.attacks[part], static_cast<int>(m_rate));
        double variance = 0;
        for (std::size_t frame = 0; frame < onsets.size(); ++frame) {
            parts[part][frame] = onsets.attacks[part][frame] - parts[part][frame];
            variance += parts[part][frame] * parts[part][frame] / static_cast<double>(onsets.size());
        }
        weights[part] = std::sqrt(variance) < faintestAttacks ? 0 : registerWeights[part];
        total += weights[part];
    }
    for (int part = 0; part < RegisterCount; ++part) {
        if (weights[part] > 0) {
            const auto share = static_cast<float>(weights[part] / total);
            std::ranges::transform(m_likeness, autocorrelation(parts[part]), m_likeness.begin(),
                                   [&](float sum, float value) { return sum + share * value; });
        }
    }
    for (auto lag = static_cast<int>(m_rate / 6); lag < 9 * m_rate; ++lag) {
        m_strongest = std::max(m_strongest, likeness(lag));
    }
}

double Periodicity::likeness(double lag) const
{
    const auto length = static_cast<double>(m_likeness.size());
    while (lag > 0.6 * length) {
        lag /= 2;
    }
    return valueAt(m_likeness, lag) / (1 - lag / length);
}

double Periodicity::clarity(double period) const
{
    // The median, since a chance pair of loud sounds makes a single lag look strong.
    std::array<double, 7> values{};
    std::ranges::transform(std::array{1, 2, 3, 4, 6, 8, 12}, values.begin(),
                           [&](int beats) { return likeness(beats * period); });
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool Periodicity::hasPulse(double period) const
{
    const auto length = static_cast<double>(m_likeness.size());
    return length > 3.5 * period && clarity(period) > std::max(0.025, 3.5 / std::sqrt(length));
}

double Periodicity::plausibility(double period) const
{
    const auto after = [&](double beats) { return likeness(beats * period) / std::max(m_strongest, 1e-6); };
    const double subdivision = std::max(after(0.5), after(2.0 / 3));
    // A beat is divided, straight or swung, yet stands out from its divisions. Past a point, more of either
    // says nothing further. These two settle most questions of half or double.
    const double isDivided = std::min(subdivision, 0.5);
    const double standsOut = std::clamp(after(1) - subdivision, -0.15, 0.15);
    // Beats group into bars and phrases, in threes or fours.
    const double groups = std::max(after(3), after(4)) + std::max(after(6), after(8)) + std::max(after(12), after(16));
    const double unusual = std::log2(60 * m_rate / period / usualBpm) / usualSpread;
    return 1.5 * (after(1) + after(2)) + 3.5 * isDivided + 6 * standsOut + 5 * groups - unusual * unusual / 2;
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

} // namespace holdline::tempo
