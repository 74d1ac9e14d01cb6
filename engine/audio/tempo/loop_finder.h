#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// Loose players often play over a sequenced part, such as a bass line or a drum loop, which alone keeps the
/// click. Its attacks may be buried, but its wave repeats exactly.
struct Loop {
    Curve likeness;             ///< About 1 where it marks a beat or half of one, and 0 on average.
    std::vector<double> beats;  ///< Those of the players, moved onto it.
    std::vector<Hit> hits;      ///< Its own, and the players' where it rests. In order.
    std::vector<double> clicks; ///< The frames of those of its own that are beyond doubt.
};

/// The beats may be rough. Empty if there is no such part, or if cancelled.
std::optional<Loop> findLoop(const Onsets& onsets, const Accents& accents, std::span<const double> beats,
                             const Progress& progress);

} // namespace holdline::tempo
