#pragma once

#include "engine/edit/baking.h"

namespace holdline {

/// Bakes the chosen bands, and leaves all their nodes selected, so that simplify() can take them back.
void bake(Draft& draft, const BakeOptions& options);

/// Replaces runs of bands by as few eased ones as stay within `tolerance` lanes of the path. Hidden middle
/// nodes go, and others stay as riders. Takes a whole chain, unless several of its bands are selected.
void simplify(Draft& draft, double tolerance);

} // namespace holdline
