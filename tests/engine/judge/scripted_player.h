#pragma once

#include "engine/judge/judge.h"

namespace holdline::test {

/// Plays a whole chart by touch, always `lateness` real seconds late. It reads the notes for itself: it taps,
/// swipes and lifts on them, brushes every band that is to be held, and otherwise keeps off the field.
Judge playScripted(const Chart& chart, double rate, Seconds lateness);

} // namespace holdline::test
