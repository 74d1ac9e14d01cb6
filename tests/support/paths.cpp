#include "tests/support/paths.h"

#include <QDir>

namespace holdline::test {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QDir(HOLDLINE_SOURCE_DIR).filePath(relative));
}

QString sharedPath(const QString& relative)
{
    return sourcePath("../shared/" + relative);
}

QStringList sharedFiles(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(sharedPath(folder)).entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace holdline::test
