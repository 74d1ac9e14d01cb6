#pragma once

#include "engine/files/file_io.h"
#include "engine/files/text.h"

#include <QDir>

#include <cmath>
#include <vector>

namespace holdline::test {

struct SongTruth {
    QString path;
    double bpm = 0;
    double beat = 0;

    /// How many milliseconds a time lies after the nearest true beat.
    double beatError(double time) const { return 1000 * std::remainder(time - beat, 60 / bpm); }
};

/// Reads the truth.tsv in a folder of songs: a header, then file, BPM and the time of a beat.
inline std::vector<SongTruth> readSongTruths(const QDir& folder)
{
    std::vector<SongTruth> songs;
    const QString table = decodeText(readFile(folder.filePath("truth.tsv")));
    for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.split('\t');
        songs.push_back(
            {folder.filePath(cells.value(0)), cells.value(1).toDouble(), cells.value(2).toDouble()});
    }
    return songs;
}

} // namespace holdline::test
