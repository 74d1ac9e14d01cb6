#pragma once

#include "engine/edit/operations/kinds.h"

namespace holdline {

/// A change of kind that a key makes, to selected notes or to the brush.
enum class KindStep : std::uint8_t { Next, Previous, NextDirection, PreviousDirection, Critical, Hidden };

/// Empty if the game has no such kind for a note that stands there.
std::optional<KindIndex> steppedKind(const Profile& profile, KindIndex kind, Standing standing,
                                     KindStep step);

// Each passes over the selected notes that it does not suit, and is refused if that is all of them.

/// A chain whose style has a critical twin turns critical as a whole, unless only its tail is selected.
void stepKinds(Draft& draft, KindStep step);
void giveKind(Draft& draft, KindIndex kind);
void giveStyle(Draft& draft, StyleIndex style);
/// Every chosen band takes the style after, or before, that of the first.
void stepStyle(Draft& draft, int steps);

struct Aspects {
    bool kind = true;
    bool width = true;
    bool easing = true;
    bool motion = true; ///< Speed factor, keyframes, arrival and scroll group.
};

/// Gives the selected notes these properties of a note from a chart of the same game.
void brushProperties(Draft& draft, const Note& source, Aspects aspects);

} // namespace holdline
