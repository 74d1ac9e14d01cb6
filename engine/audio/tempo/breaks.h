#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// The beats that end an interval unlike those around it: splices, and jumps of tempo.
std::vector<std::size_t> breaksIn(std::span<const double> beats);

/// A path hardly tells beats from their divisions, so it may come out of a break on any. This moves what
/// follows each break by the parts of a beat that best repeat the music before it, and best suit the network.
std::vector<double> inStepAcrossBreaks(const Onsets& onsets, const Accents& accents,
                                       std::span<const double> path, Division division);

enum class Stretches : std::uint8_t { All, Inner };

/// For beats that are mostly right: moves each stretch between breaks by half a beat, if it is on the
/// off-beats.
std::vector<double> offTheOffBeats(const Onsets& onsets, const Accents& accents, std::vector<double> beats,
                                   Stretches which = Stretches::All);

} // namespace holdline::tempo
