#include "engine/packages/open_song.h"

#include "engine/chart/validity.h"
#include "engine/files/text.h"
#include "engine/formats/registry.h"
#include "engine/formats/song_file.h"
#include "engine/packages/companions.h"
#include "engine/packages/export_target.h"
#include "engine/packages/package_layout.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace holdline {
namespace {

struct OpeningWords {
    Q_DECLARE_TR_FUNCTIONS(OpenSong)
};

Loaded openChartFile(const QString& path, const ReadOptions& options, bool isInPackage)
{
    Loaded loaded = loadSong(path, options);
    if (loaded.format != &nativeFormat()) {
        addCompanions(loaded.song, path, isInPackage);
    }
    return loaded;
}

/// Null for a file that is not a chart to be played.
const Format* formatInFolder(const QFileInfo& info)
{
    const Format* format = formatOfSuffix(info.fileName());
    const bool isCameraChart =
        info.fileName().startsWith("custom_height.") || info.fileName().startsWith("custom_mover.");
    // A native file is opened by itself, so that saving it goes to that file.
    if (!format || format == &nativeFormat() || isCameraChart || info.fileName().startsWith("._")) {
        return nullptr;
    }
    // Most text files are not charts.
    QFile file(info.filePath());
    const bool isOtherText =
        info.suffix().compare("txt", Qt::CaseInsensitive) == 0 &&
        !(file.open(QIODevice::ReadOnly) && format->recognises(decodeText(file.read(64 << 10))));
    return isOtherText ? nullptr : format;
}

/// The chart files of one folder, in the first format that it has any in. Beside an .ssc, the game ignores an
/// .sm.
QStringList chartFilesIn(const QDir& folder)
{
    std::map<const Format*, QStringList> byFormat;
    const bool hasSsc = !folder.entryList({"*.ssc"}, QDir::Files).empty();
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const Format* format = formatInFolder(file);
        if (format && (!hasSsc || file.suffix().compare("sm", Qt::CaseInsensitive) != 0)) {
            byFormat[format] << file.filePath();
        }
    }
    return byFormat.empty() ? QStringList() : byFormat.begin()->second;
}

/// For each song folder at the least depth that has any.
QList<QStringList> songsUnder(const QString& root)
{
    constexpr int deepest = 5;
    QList<QStringList> songs;
    QStringList level{root};
    for (int depth = 0; depth <= deepest && songs.empty(); ++depth) {
        QStringList next;
        for (const QString& folder : std::as_const(level)) {
            if (const QStringList files = chartFilesIn(folder); !files.empty()) {
                songs << files;
            }
            for (const QFileInfo& inner : QDir(folder).entryInfoList(
                     QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
                if (inner.fileName() != "__MACOSX") {
                    next << inner.filePath();
                }
            }
        }
        level = next;
    }
    return songs;
}

void addCharts(Loaded& whole, const Loaded& part, const QString& name)
{
    const SongInfo& first = whole.song.info;
    const SongInfo& info = part.song.info;
    if (std::tie(info.title, info.artist, info.cover, info.extras) !=
        std::tie(first.title, first.artist, first.cover, first.extras)) {
        whole.warnings
            << OpeningWords::tr(
                   "%1 has another title, artist, cover or song header than the first chart, whose are used.")
                   .arg(name);
    }
    for (Chart chart : part.song.charts) {
        ChartInfo chartInfo = chart.info();
        chartInfo.audio = part.song.audioOf(chart) == first.audio ? std::string() : part.song.audioOf(chart);
        chart.setInfo(std::move(chartInfo));
        whole.song.charts.push_back(std::move(chart));
    }
}

/// Messages name `shownAs` in the folder's place.
Loaded openFolder(const QString& folder, const QString& shownAs, const ReadOptions& options)
{
    const QList<QStringList> songs = songsUnder(folder);
    if (songs.empty()) {
        throw FileError(shownAs, 0, OpeningWords::tr("There is no chart in it."));
    }
    Loaded whole;
    std::vector<FileError> errors;
    for (const QString& file : songs.first()) {
        const QString name = QDir(folder).relativeFilePath(file);
        try {
            const Loaded part = openChartFile(file, options, true);
            if (!whole.format) {
                whole = {{part.song.info}, part.format, part.dialect};
            }
            addCharts(whole, part, name);
            for (const QString& warning : part.warnings) {
                whole.warnings << name + ": " + warning;
            }
        } catch (const FileError& error) {
            errors.emplace_back(QDir(shownAs).filePath(name), error.line(), error.cause());
        }
        if (whole.song.charts.size() > limits::charts) {
            throw FileError(shownAs, 0, OpeningWords::tr("A song holds at most 1,000 charts."));
        }
    }
    if (!whole.format) {
        throw FileError(errors.front());
    }
    for (const FileError& error : errors) {
        whole.warnings << OpeningWords::tr("Left out: %1").arg(error.message());
    }
    if (songs.size() > 1) {
        whole.warnings << OpeningWords::tr("This is the first of %1 songs. The others are in %2.")
                              .arg(songs.size())
                              .arg(QDir::toNativeSeparators(folder));
    }
    return whole;
}

/// One folder for each content, so that opening an archive again finds the same files.
QString unpackedFolder(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        throw FileError(path, 0, file.errorString());
    }
    const QDir store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unpacked");
    QString folder = store.filePath(safeFileName(QFileInfo(path).completeBaseName()) + '-' +
                                    hash.result().toHex().left(16));
    if (QFileInfo::exists(folder)) {
        return folder;
    }
    const bool hasStore = store.mkpath(".");
    const QTemporaryDir unfinished(store.filePath("unfinished-XXXXXX"));
    if (hasStore && unfinished.isValid()) {
        unpackArchive(path, unfinished.path());
        QDir().rename(unfinished.path(), folder);
    }
    if (!QFileInfo::exists(folder)) {
        throw FileError(
            path, 0,
            OpeningWords::tr("It cannot be unpacked into %1.").arg(QDir::toNativeSeparators(store.path())));
    }
    return folder;
}

} // namespace

Loaded openSong(const QString& path, const ReadOptions& options)
{
    if (QFileInfo(path).isDir()) {
        return openFolder(path, path, options);
    }
    if (isArchive(path) || archiveSuffixes().contains(QFileInfo(path).suffix().toLower())) {
        return openFolder(unpackedFolder(path), path, options);
    }
    return openChartFile(path, options, false);
}

QStringList songSuffixes()
{
    QStringList suffixes;
    for (const Format& format : formats()) {
        suffixes += format.suffixes;
    }
    return suffixes + archiveSuffixes();
}

} // namespace holdline
