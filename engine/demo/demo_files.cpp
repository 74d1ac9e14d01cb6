#include "engine/audio/encoder.h"
#include "engine/demo/demo_song.h"
#include "engine/files/file_io.h"
#include "engine/formats/song_file.h"

#include <QDir>

namespace holdline {

QString writeDemo(const QString& folder)
{
    // If the folder cannot be made, writing into it tells why.
    QDir().mkpath(folder);
    const QString audioPath = QDir(folder).absoluteFilePath("demo.wav");
    writeFile(audioPath, encodeAudio(demoMusic(), AudioEncoding::Wav));

    Song song = demoSong();
    song.info.audio = audioPath.toStdString();
    QString chartPath = QDir(folder).absoluteFilePath("demo.holdline");
    saveSong(song, chartPath);
    return chartPath;
}

} // namespace holdline
