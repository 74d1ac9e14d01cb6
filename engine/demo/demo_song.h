#pragma once

#include "engine/audio/audio_buffer.h"
#include "engine/chart/song.h"

#include <QString>

namespace holdline {

/// A minute of music, synthesised here.
AudioBuffer demoMusic();

/// A chart that follows that music. It names no audio file.
Song demoSong();

/// Writes demo.holdline and its audio into a folder, which is made if need be, and gives the chart's path.
/// Throws FileError.
QString writeDemo(const QString& folder);

} // namespace holdline
