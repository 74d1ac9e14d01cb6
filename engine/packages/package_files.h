#pragma once

#include "engine/formats/exporting.h"
#include "engine/packages/package_layout.h"

namespace holdline {

struct Package {
    PackageFiles files;
    QStringList reencoded; ///< The files that went in in another encoding.
};

/// The charts, their audio and cover as the game takes them, and the sounds and pictures that the charts
/// name. `title` names the files. Throws FileError.
Package assemblePackage(const PackageLayout& layout, const Converted& converted, const QString& title,
                        bool isArchive);

} // namespace holdline
