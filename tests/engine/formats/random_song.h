#pragma once

#include "engine/chart/song.h"

namespace holdline::test {

/// A chart with something of everything that the game and the model allow: curves, riders, forks, pauses,
/// skips, ramps, groups and negative beats. With `onGrid`, all of it lies on sixteenths and whole lanes.
Song randomSong(const std::shared_ptr<const Profile>& profile, unsigned seed, bool onGrid);

} // namespace holdline::test
