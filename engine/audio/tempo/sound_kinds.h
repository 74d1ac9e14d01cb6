#pragma once

#include "engine/audio/tempo/accents.h"

namespace holdline::tempo {

/// Gives hits that sound alike the same kind, which is roughly one instrument in one setting.
void sortIntoKinds(const Onsets& onsets, std::span<Hit> hits);

} // namespace holdline::tempo
