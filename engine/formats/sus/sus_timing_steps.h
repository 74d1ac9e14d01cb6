#pragma once

#include "engine/formats/conversion/conversion.h"
#include "engine/formats/sus/sus_measures.h"

namespace holdline::sus {

/// Leaves only events that SUS has, no more tempos and scroll groups than it can name, each group named as
/// its timeline, and everything on a place that a line can hit. `isFromSus` spares what only SUS files have.
void fitTiming(Conversion& conversion, bool isFromSus);

/// The tick just before (-1) or after (1) the note's on the coarsest grid that keeps it within a millisecond
/// of its original time, if there is one.
std::optional<Tick> tickBeside(const Conversion& conversion, const SusMeasures& measures, const Note& note,
                               int side);

} // namespace holdline::sus
