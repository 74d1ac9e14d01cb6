#include "engine/edit/operations/removal.h"

#include "engine/edit/operations/kinds.h"
#include "engine/edit/operations/scope.h"

namespace holdline {

void removeNotes(Draft& draft, const IdSet<NoteId>& notes)
{
    std::vector<NoteId> neighbours;
    for (const NoteId id : notes) {
        const std::vector<NoteId> children = draft.chart().childrenOf(id);
        neighbours.insert(neighbours.end(), children.begin(), children.end());
        if (const NoteId parent = draft.note(id).parent) {
            neighbours.push_back(parent);
        }
        draft.remove(id);
    }
    const IdSet<NoteId> left = IdSet(std::move(neighbours)).without(notes);
    for (const NoteId id : left) {
        const Note note = draft.note(id);
        const NoteKind& kind = draft.profile().kindOf(note);
        if (!draft.chart().isLinked(note) && (kind.action == Action::Guide || !kind.visible)) {
            draft.remove(id);
        }
    }
    refitKinds(draft, left.ids());
}

void removeSelected(Draft& draft)
{
    Selection selection = chosen(draft);
    selection.notes = withHoldsOfHeads(draft.chart(), selection.notes);
    for (const NoteId id : selection.notes) {
        // Their bands would change.
        requireEditable(draft.chart(), {draft.chart().childrenOf(id)});
    }
    removeNotes(draft, selection.notes);
    for (const EventId id : selection.events) {
        draft.remove(id);
    }
}

} // namespace holdline
