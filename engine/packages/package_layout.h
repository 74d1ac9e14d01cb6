#pragma once

#include "engine/formats/format.h"
#include "engine/packages/archive.h"

namespace holdline {

/// What names in a package are made from. A pattern may hold {key}, {title}, {tier}, {chart} and {own}.
struct PackageNames {
    QString key;   ///< The song's short name, of a-z, 0-9 and _.
    QString title; ///< This and the next are safe as file names.
    QString chart;
    int tier = 0;
    QString own; ///< The file's present name, with no suffix.

    static PackageNames of(const QString& title);
    QString fill(QString pattern) const;
};

/// How a game wants a song laid out. Names are patterns with no suffix.
struct PackageLayout {
    QString name;
    QString label;
    QString chartSuffix; ///< Gives the format.
    QString archiveSuffix;
    bool prefersArchive = false;
    QString folderInArchive;
    QString folderName = "{title}";

    QString chartName;
    QString audioName = "{own}";
    QString chartAudioName = "{own}"; ///< Where a chart has audio of its own.
    QString coverName = "{own}";
    /// What the game loads as it is. Anything else is encoded as Ogg Vorbis or PNG.
    QStringList audioSuffixes{"ogg", "mp3"};
    QStringList coverSuffixes{"png", "jpg", "jpeg"};

    /// Wildcards for files beside the audio that the game uses though no chart names them.
    QStringList unnamedFiles;

    /// Adds files that hold the title and artist, where the chart cannot.
    void (*addTitleFiles)(const Song& song, const PackageNames& names, bool isArchive,
                          PackageFiles& files) = nullptr;
};

std::span<const PackageLayout> packageLayouts();

/// With no character that a file system or a chart's header would take for something else. Never empty.
QString safeFileName(const QString& text);

} // namespace holdline
