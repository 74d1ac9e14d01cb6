#pragma once

#include <QJsonObject>

#include <span>

namespace holdline {

/// Whether a line opens a JSON object. Lines above the first such are a title.
bool holdsJsonObject(const QString& text);

/// The text as UTF-8, with spaces in place of any title, so that lines keep their numbers.
QByteArray plainJson(QByteArray bytes);

/// The object in a file. The keys named here may be in any letter case, and come out as named. Throws
/// FileError.
QJsonObject parseJsonObject(const QString& path, const QByteArray& bytes, std::span<const char* const> keys);

} // namespace holdline
