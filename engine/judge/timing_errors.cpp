#include "engine/judge/timing_errors.h"

#include "engine/judge/judge.h"

#include <numbers>

namespace holdline {

namespace {

/// The standard deviation of a normal distribution, in median deviations.
constexpr double deviationsPerMedian = 1.4826;

Seconds medianOf(std::vector<Seconds>& values)
{
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2.0;
}

} // namespace

ErrorSummary summarise(std::vector<Seconds> errors)
{
    if (errors.empty()) {
        return {};
    }
    const Seconds median = medianOf(errors);
    for (Seconds& error : errors) {
        error = Seconds(std::abs((error - median).value));
    }
    return {errors.size(), median, medianOf(errors) * deviationsPerMedian};
}

std::vector<Seconds> errorsOf(std::span<const Judgement> judgements)
{
    std::vector<Seconds> errors;
    for (const Judgement& judgement : judgements) {
        if (judgement.error) {
            errors.push_back(*judgement.error);
        }
    }
    return errors;
}

std::optional<Seconds> suggestInputOffset(const ErrorSummary& errors, Seconds offsetInForce)
{
    if (errors.count < fewestHitsForSuggestion) {
        return std::nullopt;
    }
    return Seconds(std::round((offsetInForce + errors.median).value * 1000) / 1000);
}

std::vector<Seconds> TapRun::errors() const
{
    std::vector<Seconds> measured(taps.begin() + std::min(warmUp, taps.size()), taps.end());
    // The taps' mean angle around the beat, so that those either side of any cut stay together.
    constexpr double turn = 2 * std::numbers::pi;
    double sine = 0;
    double cosine = 0;
    for (const Seconds tap : measured) {
        sine += std::sin(turn * (tap / period));
        cosine += std::cos(turn * (tap / period));
    }
    const double angle = std::atan2(sine, cosine) / turn;
    const Seconds centre = period * (angle < -0.3 ? angle + 1 : angle);
    for (Seconds& tap : measured) {
        tap = centre + Seconds(std::remainder((tap - centre).value, period.value));
    }
    return measured;
}

bool TapRun::isSteady() const
{
    const std::vector<Seconds> measured = errors();
    const ErrorSummary summary = summarise(measured);
    const auto strays = std::ranges::count_if(
        measured, [&](Seconds error) { return std::abs((error - summary.median) / widestSpread) > 3; });
    return summary.spread <= widestSpread && strays * 5 <= std::ssize(measured);
}

} // namespace holdline
