#pragma once

#include "engine/chart/units.h"

#include <optional>
#include <vector>

namespace holdline {

struct TappedTempo {
    double bpm = 0; ///< Whole, until the taps show that it is not.
    Seconds beat;   ///< Where the first tap belonged.
    int taps = 0;
};

/// Fits a steady beat to taps. A missed beat or a double tap does no harm, and a pause starts afresh.
class TapTempo {
public:
    static constexpr int leastTaps = 4;

    void tap(Seconds time);
    void reset() { m_taps.clear(); }

    int count() const { return static_cast<int>(m_taps.size()); }
    std::optional<TappedTempo> result() const;

private:
    std::vector<Seconds> m_taps;
};

} // namespace holdline
