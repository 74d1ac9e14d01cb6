#pragma once

#include "engine/chart/band.h"
#include "engine/edit/operations/scope.h"

namespace holdline {

/// The selection as a chart of its own, a *piece*. Chains close up over the nodes that are left out, and get
/// proper ends. The founding tempo and metre come along only if nothing else is selected.
Chart pieceOf(const Chart& chart, const Selection& selection);

/// All of a piece, whatever its groups say.
Selection wholeOf(const Chart& piece);

Chart mirroredPiece(const Chart& piece);

struct Placement {
    Tick tick;         ///< Of the piece's start.
    double across = 0; ///< In lanes. Held as shiftWithinField() says.
    /// Takes a piece that is all in one group. Otherwise groups go by name, and missing ones are added.
    std::optional<GroupIndex> group;
};

/// As much of a shift as takes notes with these bounds no further out of the field.
double shiftWithinField(const Chart& chart, Edges bounds, double lanes);

/// Adds a piece of the same game, and selects it. An event replaces its like on the same tick, unless a ramp
/// arrives there. Notes and chains that are already there are selected, not added twice.
void paste(Draft& draft, const Chart& piece, const Placement& placement);

/// Pastes the selection after itself, a whole number of beats on; of bars, if it fills more than half of one.
void duplicate(Draft& draft);

/// Adds the notes, speeds, zooms and bookmarks of a chart of the same game, each at its own audio time, and
/// selects them. What is here already is not added twice, and where both change speed, this chart's stands.
void mergeChart(Draft& draft, const Chart& other);

} // namespace holdline
