#pragma once

#include "engine/chart/chart.h"

namespace holdline {

/// What the next note will be, and where it may go.
struct Brush {
    KindIndex kind = 0;
    StyleIndex style = 0;
    GroupIndex group = 0;
    double width = 4;
    int division = 16; ///< Grid lines in four beats; 0 for free.
    int laneParts = 1; ///< Grid lines in a lane; 0 for free.
    bool rightClickDeletes = false;

    static constexpr int maxDivision = 1920;

    Tick snap(const Chart& chart, Tick tick) const
    {
        return division > 0 ? chart.bars().snap(tick, division) : tick;
    }
    /// A lane game always snaps to whole lanes.
    double snapAcross(const Chart& chart, double x) const;
    double laneStep(const Chart& chart) const;
    /// The division that keys step by, which is never free.
    int stepDivision() const { return division > 0 ? division : 192; }

    bool operator==(const Brush&) const = default;
};

} // namespace holdline
