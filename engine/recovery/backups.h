#pragma once

#include <QDateTime>
#include <QString>

#include <vector>

namespace holdline {

/// What a file held before Holdline overwrote it.
struct Backup {
    QString original;
    QString copy;
    QDateTime replaced;
    qint64 bytes = 0;
};

/// Rotating copies of overwritten files. They lie in a folder of their own, as games scan song folders and
/// authors zip them.
class Backups {
public:
    static constexpr std::size_t keptPerFile = 10;
    static constexpr qint64 defaultBudget = qint64{2} << 30;

    /// Past `budget` bytes in all, the oldest copies go.
    explicit Backups(QString folder, qint64 budget = defaultBudget);

    /// Copies the file as it is now, unless it does not exist or equals its newest backup. Throws FileError.
    void keep(const QString& path) const;

    /// Newest first.
    std::vector<Backup> all() const;
    std::vector<Backup> of(const QString& path) const;

private:
    void prune() const;

    QString m_folder;
    qint64 m_budget;
};

} // namespace holdline
