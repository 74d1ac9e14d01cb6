#pragma once

#include "engine/checks/problems.h"
#include "engine/edit/edit.h"

/// How far an edit's effect on the findings reaches.
namespace holdline {

/// Whether the edit can change findings anywhere in its chart, as a change of tempo does.
bool reachesEverywhere(const Edit& edit);

/// Where findings can differ between two states of a chart that differ only in these notes. The ranges are in
/// order and apart.
std::vector<TickRange> reachOf(std::span<const NoteId> changed, const Chart& before, const Chart& after);

} // namespace holdline
