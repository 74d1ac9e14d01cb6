#include "engine/files/text.h"

#include <QLocale>
#include <QStringDecoder>

#include <cmath>

namespace holdline {

QString decodeText(const QByteArray& bytes)
{
    QString text =
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    if (text.contains('\r')) {
        // Doubled carriage returns come from a CRLF file written again in text mode.
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }
    return text;
}

std::optional<double> parseNumber(QStringView text)
{
    bool isNumber = false;
    const double number = text.trimmed().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString formatNumber(double number)
{
    return QString::number(number == 0 ? 0.0 : number, 'f', QLocale::FloatingPointShortest);
}

} // namespace holdline
