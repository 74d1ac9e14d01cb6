#pragma once

#include "engine/packages/media_rules.h"

/// What a game cannot load goes into its packages in another encoding.
namespace holdline {

/// Renamed is for audio that is fine, but has the suffix of another kind.
enum class Recoding : std::uint8_t { None, Renamed, OggVorbis, Png };

/// Whether this MP3 may play early or late in the game: its delay there is unknown, and the song did not come
/// from that game with it. Such a file is encoded anew. This does not open it.
bool mp3MayBeOutOfStep(const QString& path, const Song& song, const Format& format);
Recoding recodingOfAudio(const QString& path, const Song& song, const Format& format);
/// From now on, this format's packages hold that MP3 as it is.
void keepAudioAsItIs(ChartInfo& info, const QString& path, const Format& format);
Recoding recodingOfPicture(const QString& path, const QStringList& suffixes);

/// Of the file in the package, without the dot.
QString suffixAfter(Recoding recoding, const QString& path);
/// Throws FileError.
QByteArray bytesAfter(Recoding recoding, const QString& path);

} // namespace holdline
