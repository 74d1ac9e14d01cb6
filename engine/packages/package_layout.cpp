#include "engine/packages/package_layout.h"

#include "engine/files/text.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace holdline {
namespace {

struct LayoutWords {
    Q_DECLARE_TR_FUNCTIONS(PackageLayout)
};

void addFanPlayerFiles(const Song& song, const PackageNames& names, bool isArchive, PackageFiles& files)
{
    const QString title = QString::fromStdString(song.info.title);
    const QString artist = QString::fromStdString(song.info.artist);
    const QString bpm = formatNumber(song.charts.front().timing().tempo().bpmAt(Tick(0)));
    files["info.txt"] = (title.simplified() + '\n' + artist.simplified() + '\n' + bpm + '\n').toUtf8();
    if (isArchive) {
        const QJsonObject info{{"keyword", names.key}, {"title", title}, {"artist", artist}, {"bpm", bpm}};
        files["drzinfo"] = QJsonDocument(info).toJson();
    }
}

PackageLayout sekaiLayout(const QString& suffix)
{
    return {.name = suffix + "-song",
            .label = LayoutWords::tr("%1 with its audio and jacket").arg(suffix.toUpper()),
            .chartSuffix = suffix,
            .archiveSuffix = "zip",
            .chartName = "{key}.{chart}",
            .audioName = "{key}",
            .chartAudioName = "{key}.{chart}",
            .coverName = "{key}",
            .audioSuffixes = {"ogg", "mp3", "wav"}};
}

PackageLayout stepManiaLayout(const QString& suffix)
{
    return {.name = suffix + "-song",
            .label = LayoutWords::tr("StepMania song (.%1)").arg(suffix),
            .chartSuffix = suffix,
            .archiveSuffix = "smzip",
            .folderInArchive = "Songs/Holdline/{title}/",
            .chartName = "{title}",
            .audioSuffixes = {"ogg", "mp3", "wav"}};
}

} // namespace

PackageNames PackageNames::of(const QString& title)
{
    static const QRegularExpression others("[^a-z0-9]+");
    const QString key = title.toLower().split(others, Qt::SkipEmptyParts).join('_').left(60);
    // Titles in other scripts must not all share one key.
    const QString fallback = "song_" + QString::number(qChecksum(title.toUtf8()), 16);
    return {key.isEmpty() ? fallback : safeFileName(key), safeFileName(title)};
}

QString PackageNames::fill(QString pattern) const
{
    return pattern.replace("{tier}", QString::number(tier))
        .replace("{key}", key)
        .replace("{title}", title)
        .replace("{chart}", chart)
        .replace("{own}", own);
}

std::span<const PackageLayout> packageLayouts()
{
    static const std::vector<PackageLayout> layouts{
        {.name = "dancerail3-viewer",
         .label = LayoutWords::tr("DanceRail3 song for the official viewer"),
         .chartSuffix = "txt",
         .archiveSuffix = "zip",
         .chartName = "SONGS/{key}.{tier}",
         .audioName = "SONGS/{key}",
         .chartAudioName = "SONGS/{key}.{tier}",
         .coverName = "IMAGES/{key}",
         .audioSuffixes = {"ogg"},
         .coverSuffixes = {"png"}},
        {.name = "dancerail3-player",
         .label = LayoutWords::tr("DanceRail3 song for the fan player"),
         .chartSuffix = "txt",
         .archiveSuffix = "drz",
         .folderName = "{key}",
         .chartName = "{tier}",
         .audioName = "base",
         .chartAudioName = "{tier}",
         .coverName = "base",
         .audioSuffixes = {"ogg"},
         .addTitleFiles = addFanPlayerFiles},
        sekaiLayout("sus"),
        sekaiLayout("usc"),
        {.name = "osz",
         .label = LayoutWords::tr("osu!mania song"),
         .chartSuffix = "osu",
         .archiveSuffix = "osz",
         .prefersArchive = true,
         .chartName = "{title} [{chart}]",
         .unnamedFiles = {"*.osb", "normal-hit*", "soft-hit*", "drum-hit*"}},
        stepManiaLayout("ssc"),
        stepManiaLayout("sm"),
        {.name = "mcz",
         .label = LayoutWords::tr("Malody song"),
         .chartSuffix = "mc",
         .archiveSuffix = "mcz",
         .prefersArchive = true,
         .folderInArchive = "0/",
         .chartName = "{chart}"},
    };
    return layouts;
}

QString safeFileName(const QString& text)
{
    static const QRegularExpression unsafe(R"([\x00-\x1f\x7f"*/:;<>?\\|{}]|^[. ]+|[. ]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    // Two such names must fit in the 255 bytes that file systems allow.
    const QList<uint> characters = text.simplified().toUcs4();
    QString name;
    for (qsizetype index = 0; index < characters.size() && name.toUtf8().size() < 100; ++index) {
        name += QChar::fromUcs4(characters[index]);
    }
    name.replace(unsafe, "_");
    return name.isEmpty() || name.contains(device) ? '_' + name : name;
}

} // namespace holdline
