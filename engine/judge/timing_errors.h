#pragma once

#include "engine/chart/units.h"

#include <optional>
#include <span>
#include <vector>

namespace holdline {

struct Judgement;

/// Where errors centre and how far they scatter. A few stray ones move neither.
struct ErrorSummary {
    std::size_t count = 0;
    Seconds median;
    Seconds spread; ///< Estimates the standard deviation.
};

ErrorSummary summarise(std::vector<Seconds> errors);
std::vector<Seconds> errorsOf(std::span<const Judgement> judgements);

constexpr std::size_t fewestHitsForSuggestion = 8;

/// The input offset that would have centred these hits, to the millisecond. None from too few.
std::optional<Seconds> suggestInputOffset(const ErrorSummary& errors, Seconds offsetInForce);

/// A run of taps along to a steady beat.
struct TapRun {
    static constexpr Seconds period{0.6};
    /// The first few find the beat, and are not measured.
    static constexpr std::size_t warmUp = 4;
    static constexpr std::size_t length = warmUp + 16;
    static constexpr Seconds widestSpread{0.03};

    std::vector<Seconds> taps; ///< Beats lie on multiples of the period.

    bool isComplete() const { return taps.size() >= length; }
    /// Of the measured taps. Wireless sound can be later than half a beat, so they lean towards late.
    std::vector<Seconds> errors() const;
    bool isSteady() const;
};

} // namespace holdline
