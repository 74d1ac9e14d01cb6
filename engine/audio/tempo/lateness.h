#pragma once

#include "engine/audio/tempo/smooth_fit.h"

// Sequenced notes lie on the grid, but a soft or ducked instrument sounds up to some 25 ms after it. Authors
// chart on the grid, so that lateness must not be taken for a change of tempo.

namespace holdline::tempo {

/// How late each kind of sound comes, in frames.
using Lags = std::array<double, Hit::kindCount>;

/// From a fit to hits that already had `lags` taken out. The usual sounds have
/// none.
Lags refinedLags(const SmoothFit& fit, const Lags& lags);

/// Beats from `first` to before `last`.
struct LatePassage {
    std::size_t first = 0;
    std::size_t last = 0;
    double late = 0; ///< In frames.
};

/// Passages whose instruments are heard nowhere else, and which come in with a slight stumble. No other
/// instrument plays beside them to show their lag.
std::vector<LatePassage> findLatePassages(std::span<const double> beats, std::span<const Match> matches,
                                          double looseness);

} // namespace holdline::tempo
