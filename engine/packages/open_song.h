#pragma once

#include "engine/formats/format.h"

namespace holdline {

/// Opens a chart file of any format, or all the charts of a song folder or archive. An archive is unpacked
/// into the user's data folder and stays there, as the song goes on using its audio. Throws FileError.
Loaded openSong(const QString& path, const ReadOptions& options = {});

/// Of every file that openSong() takes: lower case, with no dot.
QStringList songSuffixes();

} // namespace holdline
