#include "engine/recovery/backups.h"

#include "engine/files/file_io.h"
#include "engine/recovery/file_guard.h"

#include <QDir>

namespace holdline {
namespace {

/// Each file has a shelf: a folder with this note of its path, and copies named by the time in milliseconds.
constexpr QLatin1StringView originalNote("original.txt");

std::vector<Backup> backupsOn(const QDir& shelf)
{
    std::vector<Backup> backups;
    QFile note(shelf.filePath(originalNote));
    if (!note.open(QIODevice::ReadOnly)) {
        return backups;
    }
    const QString original = QString::fromUtf8(note.readAll());
    for (const QFileInfo& file :
         shelf.entryInfoList({"*.backup"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        backups.push_back({original, file.filePath(),
                           QDateTime::fromMSecsSinceEpoch(file.baseName().toLongLong()), file.size()});
    }
    return backups;
}

} // namespace

Backups::Backups(QString folder, qint64 budget) : m_folder(std::move(folder)), m_budget(budget) {}

void Backups::keep(const QString& path) const
{
    if (!QFileInfo(path).isFile()) {
        return;
    }
    const QByteArray bytes = readFile(path);
    const std::vector<Backup> kept = of(path);
    if (!kept.empty() && kept.front().bytes == bytes.size() && readFile(kept.front().copy) == bytes) {
        return;
    }
    const QDir shelf(QDir(m_folder).filePath(keyOfPath(path)));
    shelf.mkpath(".");
    if (kept.empty()) {
        writeFile(shelf.filePath(originalNote), QFileInfo(path).absoluteFilePath().toUtf8());
    }
    // Names keep rising even if the clock is put back.
    const qint64 time = std::max(QDateTime::currentMSecsSinceEpoch(),
                                 kept.empty() ? 0 : kept.front().replaced.toMSecsSinceEpoch() + 1);
    writeFile(shelf.filePath(QString("%1.backup").arg(time, 15, 10, QChar('0'))), bytes);
    prune();
}

std::vector<Backup> Backups::all() const
{
    std::vector<Backup> backups;
    for (const QFileInfo& shelf : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::ranges::move(backupsOn(shelf.filePath()), std::back_inserter(backups));
    }
    std::ranges::stable_sort(backups, std::greater(), &Backup::replaced);
    return backups;
}

std::vector<Backup> Backups::of(const QString& path) const
{
    return backupsOn(QDir(m_folder).filePath(keyOfPath(path)));
}

void Backups::prune() const
{
    QHash<QString, std::size_t> seen;
    qint64 total = 0;
    for (const Backup& backup : all()) {
        const bool isNewest = seen.empty();
        if (++seen[backup.original] > keptPerFile || (!isNewest && total + backup.bytes > m_budget)) {
            QFile::remove(backup.copy);
        } else {
            total += backup.bytes;
        }
    }
}

} // namespace holdline
