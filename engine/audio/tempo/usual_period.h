#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// The period near which most of the music has its beat, judged a few seconds at a time so that drift does
/// not blur it.
struct UsualPeriod {
    double period = 0;
    Division division = Division::Quarters;
    double pulsing = 0; ///< The share of the music that has a clear pulse of its own.
};

/// The period is 0 if cancelled.
UsualPeriod findUsualPeriod(const Onsets& onsets, const Progress& progress);

} // namespace holdline::tempo
