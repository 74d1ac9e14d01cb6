#pragma once

#include <QString>
#include <QStringList>

namespace holdline::test {

/// A path inside the project's source tree.
QString sourcePath(const QString& relative);

/// A path inside the folder of public charts and songs that may lie beside the project.
QString sharedPath(const QString& relative = {});

/// The files of one folder there, by name, as full paths.
QStringList sharedFiles(const QString& folder);

} // namespace holdline::test

#define SKIP_WITHOUT_SHARED()                                                                                \
    if (!QFileInfo::exists(holdline::test::sharedPath("corpus"))) {                                          \
        QSKIP("Skipped: the public charts and songs are not in ../shared.");                                 \
    }
