#pragma once

#include "engine/chart/song.h"

#include <QString>

namespace holdline {

/// Some formats name no audio, cover, title or level, and their games go by the files around the chart. This
/// fills in, for a song just read from `path`, what it lacks and those tell. With `takesAnyAudio`, a folder's
/// only sound file counts whatever its name.
void addCompanions(Song& song, const QString& path, bool takesAnyAudio);

} // namespace holdline
