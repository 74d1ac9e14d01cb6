#pragma once

#include "engine/chart/song.h"

#include <QString>

class QSettings;
class QWidget;

namespace holdline {

/// Asks for the title, game and tempo of a song over this audio. Empty if cancelled.
std::optional<Song> askForNewSong(QWidget& parent, QSettings& settings, const QString& audio);

} // namespace holdline
