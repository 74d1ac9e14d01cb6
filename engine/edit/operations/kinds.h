#pragma once

#include "engine/edit/draft.h"

namespace holdline {

/// Where a note stands, and the style of the band that it owns or, as a head, starts.
struct Standing {
    Role place = Role::Single;
    StyleIndex style = 0;
};

Standing standingOf(const Chart& chart, const Note& note);

/// Whether a kind may stand there without changing the band's style.
bool suits(const Profile& profile, const NoteKind& kind, Standing standing);

/// Of the kinds that suit and are accepted, the one whose traits are nearest to `wanted`.
std::optional<KindIndex> nearestKind(const Profile& profile, const NoteKind& wanted, Standing standing,
                                     const std::function<bool(const NoteKind&)>& accept);

/// What a note of this kind becomes on coming to stand there. A flick stays one where the game allows.
KindIndex kindForStanding(const Profile& profile, KindIndex kind, Standing standing);

/// The same kind with left and right swapped; itself, if the game has none such.
KindIndex mirroredKind(const Profile& profile, KindIndex kind);

/// Invisible, or as near to that as a game comes that draws every node.
bool isHiddenKind(const NoteKind& kind);

/// Keeps the band's style, unless the new kind dictates another.
void setKind(const Profile& profile, Note& note, KindIndex kind);

/// Gives a node's band a style, or a head the look that goes with it, changing the kind where it must.
void setStyle(const Profile& profile, Note& note, Standing from, StyleIndex style);

/// The note as it should be on coming to stand there.
Note refitted(const Profile& profile, Note note, Standing standing);

/// After links have changed: each of these whose place in its chain is new gets a kind for it.
void refitKinds(Draft& draft, std::span<const NoteId> notes);

} // namespace holdline
