#pragma once

#include "engine/chart/chart.h"

#include <QCoreApplication>
#include <QStringList>

namespace holdline {

/// Pieces of charts kept under names, one file each in the clipboard's format. All may throw FileError.
class PatternLibrary {
    Q_DECLARE_TR_FUNCTIONS(PatternLibrary)

public:
    static constexpr int longestName = 60;

    /// In the user's data folder.
    PatternLibrary();

    const QString& folder() const { return m_folder; }
    /// In the order in which people sort them.
    QStringList names() const;

    Chart load(const QString& name) const;
    /// Gives the name that it found free.
    QString add(const Chart& piece);
    /// Never overwrites another.
    void rename(const QString& name, const QString& newName);
    void remove(const QString& name);

private:
    QString pathOf(const QString& name) const;

    QString m_folder;
};

} // namespace holdline
