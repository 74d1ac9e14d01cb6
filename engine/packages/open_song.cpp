#include "engine/packages/open_song.h"

#include "engine/formats/registry.h"
#include "engine/formats/song_file.h"

namespace holdline {

Loaded openSong(const QString& path, const ReadOptions& options)
{
    return loadSong(path, options);
}

QStringList songSuffixes()
{
    QStringList suffixes;
    for (const Format& format : formats()) {
        suffixes += format.suffixes;
    }
    return suffixes;
}

} // namespace holdline
