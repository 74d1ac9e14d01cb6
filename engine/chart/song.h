#pragma once

#include "engine/chart/chart.h"

namespace holdline {

/// The integer engine that the song is meant to run on, for the movement panel.
struct TargetEngine {
    int fps = 60;
    int pointsPerLane = 100;
    int directions = 256;
    bool roundsToNearest = false;
    bool operator==(const TargetEngine&) const = default;
};

/// Text is UTF-8. In memory, paths (a chart's audio too) are absolute; files hold them relative to
/// themselves.
struct SongInfo {
    std::string title;
    std::string artist;
    std::string audio;
    std::string cover;
    std::optional<TargetEngine> targetEngine;
    Extras extras;
    bool operator==(const SongInfo&) const = default;
};

struct Song {
    SongInfo info;
    std::vector<Chart> charts; ///< At least one.

    const std::string& audioOf(const Chart& chart) const
    {
        return chart.info().audio.empty() ? info.audio : chart.info().audio;
    }
    bool operator==(const Song&) const = default;
};

} // namespace holdline
