#pragma once

#include "engine/movement/integer_engine.h"

#include <functional>

namespace holdline::movement {

/// What an integer engine does to one note, and to its band if it has one.
struct Harm {
    NoteId id;
    Seconds time;
    bool hasBand = false;
    double lateMs = 0;
    double driftLanes = 0;
    double stalledLanes = 0;
};

Harm harmTo(const IntegerEngine& engine, const Chart& chart, const Note& note);

struct Survey {
    static constexpr std::size_t keptOfEachMeasure = 200;

    std::vector<Harm> worst; ///< Those that suffer most by any of the three measures, by time.
    double worstLateMs = 0;
    double worstDriftLanes = 0;
    std::size_t stalledBands = 0;
};

/// Gives up, with an empty result, once `isCancelled` says so.
Survey surveyChart(const IntegerEngine& engine, const Chart& chart,
                   const std::function<bool()>& isCancelled = {});

} // namespace holdline::movement
