#pragma once

#include "engine/edit/draft.h"

namespace holdline {

/// Chains close up over the gaps and get proper ends. What is left of a chain as one note becomes a single,
/// or goes too if it was never played.
void removeNotes(Draft& draft, const IdSet<NoteId>& notes);

/// In a lane game, a hold goes with its head.
void removeSelected(Draft& draft);

} // namespace holdline
