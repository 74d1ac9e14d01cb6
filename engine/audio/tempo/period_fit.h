#pragma once

#include "engine/audio/tempo/onsets.h"

namespace holdline::tempo {

/// Corrects a nearly right period so that most of the music keeps in step with it: a splice or a loose
/// passage does not tilt it. A tempo that cannot be told from a round one becomes that.
double fitPeriod(const Onsets& onsets, double period);

} // namespace holdline::tempo
