#pragma once

#include "engine/chart/census.h"

namespace holdline {

/// Figures about a whole chart. A hit is a single or the head of a chain, damage and unjudged notes aside.
struct Statistics {
    Census census;
    std::vector<std::size_t> notesByKind;
    std::size_t hits = 0;
    /// From the first note to the last; 0 if that is no time.
    double hitsPerSecond = 0;
    /// The most hits in any one second, and the tick of the first of them.
    std::size_t peak = 0;
    Tick peakStart;
    /// Of the tempos that notes stand under; 0 with no notes.
    double slowestBpm = 0;
    double fastestBpm = 0;
};

/// Reads every note.
Statistics takeStatistics(const Chart& chart);

} // namespace holdline
