#include "engine/packages/export_target.h"

#include "engine/formats/registry.h"
#include "engine/packages/package_files.h"

#include <QCoreApplication>
#include <QDir>

namespace holdline {
namespace {

struct TargetWords {
    Q_DECLARE_TR_FUNCTIONS(ExportTarget)
};

std::vector<ExportTarget> listTargets()
{
    std::vector<ExportTarget> targets;
    for (const Format& format : formats()) {
        if (!format.write) {
            continue;
        }
        targets.push_back(
            {format.name,
             TargetWords::tr("%1 file (.%2)").arg(format.label.section(" (", 0, 0), format.suffixes.first()),
             &format});
        for (const PackageLayout& layout : packageLayouts()) {
            if (format.suffixes.contains(layout.chartSuffix)) {
                targets.push_back({layout.name, layout.label, &format, &layout});
            }
        }
    }
    return targets;
}

void listMissingMedia(Converted& converted)
{
    const auto exists = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).isFile();
    };
    const Song& song = converted.song;
    const auto silent =
        std::ranges::count_if(song.charts, [&](const Chart& chart) { return !exists(song.audioOf(chart)); });
    if (silent > 0) {
        converted.losses.push_back(
            {TargetWords::tr("Charts packed without music, as their audio file is missing"),
             static_cast<std::size_t>(silent)});
    }
    if (!song.info.cover.empty() && !exists(song.info.cover)) {
        converted.losses.push_back({TargetWords::tr("Cover left out, as its file is missing"), 1});
    }
}

} // namespace

QString ExportTarget::folderName(const QString& title) const
{
    return PackageNames::of(title).fill(package->folderName);
}

QString ExportTarget::suffix() const
{
    return package ? package->archiveSuffix : format->suffixes.first();
}

std::span<const ExportTarget> exportTargets()
{
    static const std::vector<ExportTarget> targets = listTargets();
    return targets;
}

const ExportTarget* findTarget(const QString& name)
{
    const auto found = std::ranges::find(exportTargets(), name, &ExportTarget::name);
    return found == exportTargets().end() ? targetOfSuffix("song." + name) : &*found;
}

const ExportTarget* targetOfSuffix(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(exportTargets(), [&](const ExportTarget& target) {
        return target.package ? target.suffix() == suffix : target.format->suffixes.contains(suffix);
    });
    return found == exportTargets().end() || suffix == "zip" ? nullptr : &*found;
}

ExportPlan planExport(const Song& song, std::optional<std::size_t> chart, const ExportTarget& target,
                      ExportOptions options)
{
    options.titlesAreKeptBeside = target.package && target.package->addTitleFiles;
    ExportPlan plan{&target, convertSong(song, chart, *target.format, options),
                    QString::fromStdString(song.info.title)};
    if (target.package) {
        listMissingMedia(plan.converted);
    }
    return plan;
}

PackageFiles renderExport(const ExportPlan& plan, const QString& path)
{
    if (!plan.target->package) {
        return {{path, renderConverted(plan.converted, path)}};
    }
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool asArchive = archiveSuffixes().contains(place.suffix().toLower());
    const QString title = plan.title.isEmpty() ? place.completeBaseName() : plan.title;
    const Package package = assemblePackage(*plan.target->package, plan.converted, title, asArchive);
    if (asArchive) {
        return {{path, zipped(path, package.files)}};
    }
    for (const QString& original : package.reencoded) {
        if (package.files.contains(QDir(path).relativeFilePath(original))) {
            throw FileError(original, 0,
                            TargetWords::tr("The export would replace this file with another encoding of it. "
                                            "Choose another folder."));
        }
    }
    PackageFiles files;
    for (const auto& [name, bytes] : package.files) {
        files[QDir(path).filePath(name)] = bytes;
    }
    return files;
}

void writeExport(const ExportPlan& plan, const QString& path)
{
    if (plan.target->package) {
        writeFiles(renderExport(plan, path));
    } else {
        writeConverted(plan.converted, path);
    }
}

QStringList archiveSuffixes()
{
    QStringList suffixes;
    for (const PackageLayout& layout : packageLayouts()) {
        suffixes << layout.archiveSuffix;
    }
    suffixes.removeDuplicates();
    return suffixes;
}

} // namespace holdline
