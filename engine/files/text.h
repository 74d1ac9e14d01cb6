#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace holdline {

/// Text by its byte order mark, or as UTF-8 if it has none, with every kind of line end made "\n".
QString decodeText(const QByteArray& bytes);

/// A finite number in the C locale, with any spaces around it.
std::optional<double> parseNumber(QStringView text);

/// The shortest spelling that reads back as the same number, never with an exponent.
QString formatNumber(double number);

} // namespace holdline
