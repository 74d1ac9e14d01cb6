#pragma once

#include "engine/formats/exporting.h"
#include "engine/packages/archive.h"

namespace holdline {

struct PackageLayout;

/// Something that a song can be exported as: a chart file alone, or a whole song as its game loads it.
struct ExportTarget {
    QString name;
    QString label;
    const Format* format = nullptr;
    const PackageLayout* package = nullptr;

    bool takesManyCharts() const { return package || format->holdsManyCharts; }
    /// Of the chart file, or of the package as an archive.
    QString suffix() const;
    /// Of the package as a folder.
    QString folderName(const QString& title) const;
};

/// Each writable format, followed by its packages.
std::span<const ExportTarget> exportTargets();

/// A suffix serves as a name too. These give null if there is none, or if the suffix could mean several
/// games.
const ExportTarget* findTarget(const QString& name);
const ExportTarget* targetOfSuffix(const QString& path);

/// All that is known of an export before anything is written.
struct ExportPlan {
    const ExportTarget* target = nullptr;
    Converted converted;
    QString title;
};

/// For one chart, or all if none is named. Throws Refusal.
ExportPlan planExport(const Song& song, std::optional<std::size_t> chart, const ExportTarget& target,
                      ExportOptions options = {});

/// The files that an export consists of, by their whole paths. A package becomes a zip archive if the path
/// has an archive's suffix, and otherwise a folder. These throw FileError.
PackageFiles renderExport(const ExportPlan& plan, const QString& path);
void writeExport(const ExportPlan& plan, const QString& path);

/// In lower case, without the dot.
QStringList archiveSuffixes();

} // namespace holdline
