#pragma once

#include "engine/formats/format.h"

namespace holdline {

/// Opens a chart file of any format. Throws FileError.
Loaded openSong(const QString& path, const ReadOptions& options = {});

/// Of everything that openSong() takes: lower case, with no dot.
QStringList songSuffixes();

} // namespace holdline
