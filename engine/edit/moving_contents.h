#pragma once

#include "engine/edit/draft.h"

// A new grid leaves notes, speed changes and bookmarks on their beats. These move them after one, in every
// chart that shares the timing.
namespace holdline {

/// Puts them back at their audio times.
void keepSeconds(Draft& draft);

/// A stretch of the old grid that now holds more beats, or fewer.
struct RecountedStretch {
    Tick from;
    Tick to;
    Tick added; ///< To all that follows it, by this stretch and the earlier ones together.
};

/// Where a tick's beat is after the stretches, which are in order. Empty if that beat is gone.
std::optional<Tick> recounted(Tick tick, std::span<const RecountedStretch> stretches);

/// Moves what follows each stretch along, so that it stays where it is heard.
void makeRoom(Draft& draft, std::span<const RecountedStretch> stretches);

/// Undoes rounding, so that a note that should land on a plain fraction of a beat does so exactly.
Tick tidied(Tick tick);

} // namespace holdline
