#pragma once

#include "engine/audio/tempo/fewest_changes.h"
#include "engine/audio/tempo/played_beats.h"

// A pin mends the stretch around it. The author has checked the rest by ear, so that stays as it was.

namespace holdline::tempo {

/// The guide's beats, moved to agree with the pins. A pin between two of them moves its whole stretch, up to
/// where the guide breaks, or becomes sure or unsure: only there can it have slipped. Between two pins that
/// disagree, no beat is left.
std::vector<double> mendedGuide(const PlayedBeats& guide, const BeatShape& shape,
                                std::span<const double> pins);

/// The beats of `before`, except around each pin that is not on one of them. There, those that were followed
/// through the pins take over, until the two agree again.
std::vector<BeatTarget> mendedAround(std::span<const Seconds> pins, const BeatMap& before,
                                     std::span<const BeatTarget> followed, TimeSpan span);

/// The beats of one tempo, bent only at pins that lie near them. A pin that is a hair off moves them all.
std::vector<BeatTarget> bentOnto(std::span<const Seconds> pins, BeatMap steady, TimeSpan span);

} // namespace holdline::tempo
