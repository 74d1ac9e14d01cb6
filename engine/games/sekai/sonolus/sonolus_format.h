#pragma once

#include "engine/formats/format.h"

namespace holdline::sonolus {

/// Level data of the Next SEKAI engine.
Format describeLevelData();

Loaded readLevel(const Source& source);
/// Gzipped. The chart must have been converted, which leaves only what its dialect can say.
QByteArray writeLevel(const Chart& chart);
/// How many links of kept entities that leaves out, since what they hung on is gone.
std::size_t countDeadLinks(const Chart& chart);

} // namespace holdline::sonolus
