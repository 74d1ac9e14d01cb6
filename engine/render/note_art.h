#pragma once

#include "engine/render/raster.h"

namespace holdline {

/// Where a note is drawn: about the line from (left, y) to (right, y).
struct NoteSpot {
    double y = 0, left = 0, right = 0;
    double height = 10;
    /// How far each side moves to the right for each pixel down, to lie flat in perspective.
    double leftLean = 0, rightLean = 0;
    double opacity = 1;
};

/// The one look of a note, for the preview, the timeline and icons. Kinds differ in shape as well as colour.
void paintNote(const Raster& raster, const NoteKind& kind, const NoteSpot& spot);

/// A band through these rungs, whose inks give its colour and how far it has faded.
void paintBand(const Raster& raster, std::span<const Rung> rungs, Action action, bool lit);

} // namespace holdline
