#pragma once

#include <QLockFile>
#include <QString>

namespace holdline {

/// A file name that stands for a path, however that is spelled.
QString keyOfPath(const QString& path);

/// Sums up a file's content; empty if it cannot be read. Unlike a date, it is not fooled by programs that
/// touch a file without changing it, or change it and keep its date.
QByteArray fingerprintOf(const QString& path);

/// Tells other windows that one has this file open, for as long as it lives. A killed program's claim lapses.
class FileClaim {
public:
    /// Claims lie in `folder`, so that none litters a song's folder or needs to write there.
    FileClaim(const QString& folder, const QString& path);

    /// Takes the claim over if the other window has let go since.
    bool isOpenElsewhere();

private:
    QLockFile m_lock;
};

} // namespace holdline
