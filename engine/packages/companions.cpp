#include "engine/packages/companions.h"

#include "engine/audio/decoder.h"
#include "engine/files/file_io.h"
#include "engine/files/text.h"

#include <QDir>

namespace holdline {
namespace {

QFileInfoList filesWithSuffixes(const QDir& folder, const QStringList& suffixes)
{
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters << "*." + suffix;
    }
    return folder.entryInfoList(filters, QDir::Files, QDir::Name);
}

/// Empty if none of the files has one of these base names.
std::string firstNamed(const QFileInfoList& files, const QStringList& baseNames)
{
    for (const QString& name : baseNames) {
        for (const QFileInfo& file : files) {
            if (file.completeBaseName().compare(name, Qt::CaseInsensitive) == 0) {
                return QDir::cleanPath(file.absoluteFilePath()).toStdString();
            }
        }
    }
    return {};
}

} // namespace

void addCompanions(Song& song, const QString& path, bool takesAnyAudio)
{
    if (!song.audioOf(song.charts.front()).empty()) {
        return;
    }
    // As "<key>.<tier>.txt", or as "<tier>.txt" beside "base.ogg" and "info.txt".
    const QFileInfo file(path);
    const QDir folder = file.absoluteDir();
    const QString stem = file.completeBaseName();
    const QString tier = stem.section('.', -1);
    const QStringList names{stem, stem.section('.', 0, -2), "base"};

    const QFileInfoList sounds = filesWithSuffixes(folder, audioSuffixes());
    song.info.audio = firstNamed(sounds, names);
    if (song.info.audio.empty() && takesAnyAudio && sounds.size() == 1) {
        song.info.audio = sounds.first().absoluteFilePath().toStdString();
    }
    if (song.info.cover.empty()) {
        const QStringList suffixes{"png", "jpg", "jpeg"};
        song.info.cover = firstNamed(filesWithSuffixes(folder, suffixes) +
                                         filesWithSuffixes(folder.filePath("../IMAGES"), suffixes),
                                     names);
    }
    bool hasTier = false;
    tier.toUShort(&hasTier);
    if (!hasTier || file.suffix().compare("txt", Qt::CaseInsensitive) != 0) {
        return;
    }
    ChartInfo info = song.charts.front().info();
    info.level = tier.toStdString();
    song.charts.front().setInfo(std::move(info));
    if (stem == tier && QFileInfo(folder, "info.txt").isFile()) {
        const QStringList lines = decodeText(readFile(folder.filePath("info.txt"))).split('\n');
        song.info.title = lines.value(0).trimmed().toStdString();
        song.info.artist = lines.value(1).trimmed().toStdString();
    }
}

} // namespace holdline
