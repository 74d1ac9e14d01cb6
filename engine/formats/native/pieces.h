#pragma once

#include "engine/edit/edit.h"
#include "engine/files/file_error.h"

#include <QByteArray>

/// Parts of a song in the native format's terms, for the crash journal and the clipboard.
namespace holdline {

/// One line, with its line end. `song` is the one that the edit belongs to, before or after it.
QByteArray encodeEdit(const Edit& edit, const Song& song);

/// Throws FileError, with no path, if the line is damaged or `song` is not what the edit starts from when
/// applied this way. Look for flaws once all edits are applied.
Edit decodeEdit(const QByteArray& line, const Song& song, Way way = Way::Forward);

/// The selected notes and events as text. A node whose parent is not selected becomes a head.
QByteArray encodeFragment(const Chart& chart, const Selection& selection);

/// A chart of just those notes and events, with the ids, ticks, profile, lanes and scroll groups that they
/// had. Empty if the text is anything else.
std::optional<Chart> decodeFragment(const QByteArray& text);

} // namespace holdline
