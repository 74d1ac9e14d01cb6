#pragma once

#include "engine/audio/tempo/onsets.h"

namespace holdline::tempo {

/// Beats at `phase`, and at every period before and after it, in frames.
struct Pulse {
    double period = 0;
    double phase = 0;
};

/// Lays a pulse of this period on the beats, not on the off-beats. Its phase is the first beat in the
/// stretch that seems to start a bar of four.
Pulse placePulse(const Onsets& onsets, double period);

/// How much more the pulse that starts in frame 0 sounds like the beat than the one half a period later does.
double leadOverOffBeats(const Onsets& onsets, double period);

/// For each of these beats, whether the network clearly takes the passage around it for off-beats. It is
/// wrong too often to move them, but right often enough for the author to listen.
std::vector<bool> heardAsOffBeats(const Onsets& onsets, std::span<const double> beats);

} // namespace holdline::tempo
