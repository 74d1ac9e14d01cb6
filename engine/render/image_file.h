#pragma once

#include <QImage>

namespace holdline {

/// Atomically. Throws FileError.
void writePng(const QString& path, const QImage& image);

} // namespace holdline
