#pragma once

#include "engine/movement/trig_table.h"

namespace holdline::movement {

/// The tables and rules by which one game aims and steps.
struct Mover {
    Mover(int count, int tableSize, Rounding rounding, Stepping rule = Stepping::Truncate)
        : directions(count, tableSize, rounding), trig(count), stepping(rule)
    {
    }

    DirectionTable directions;
    TrigTable trig;
    Stepping stepping;
};

} // namespace holdline::movement
