#pragma once

#include "engine/chart/units.h"

#include <chrono>
#include <functional>

namespace holdline {

/// Tells the time of a clock that never goes back. Tests supply their own.
using TimeSource = std::function<Seconds()>;

inline Seconds monotonicNow()
{
    using namespace std::chrono;
    return Seconds(duration<double>(steady_clock::now().time_since_epoch()).count());
}

} // namespace holdline
