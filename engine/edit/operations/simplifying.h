#pragma once

#include "engine/edit/baking.h"

namespace holdline {

/// Bakes the chosen bands, and leaves all their nodes selected, so that simplify() can take them back.
void bake(Draft& draft, const BakeOptions& options);

/// Replaces runs of bands by as few eased ones as stay within `tolerance` lanes of the path. Hidden middle
/// nodes go, and others stay as riders. Takes a whole chain, unless several of its bands are selected.
void simplify(Draft& draft, double tolerance);

/// The same, but only the nodes are kept within the tolerance, not the straight bands between them. That
/// takes back a coarse bake, whose bands cut the corners of the curve.
void smooth(Draft& draft, double tolerance);

} // namespace holdline
