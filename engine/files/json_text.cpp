#include "engine/files/json_text.h"

#include "engine/files/file_error.h"
#include "engine/files/text.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringConverter>

namespace holdline {
namespace {

/// Where the first line that starts with a brace does so, or -1.
qsizetype objectStart(const QByteArray& text)
{
    bool startsLine = true;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (startsLine && letter == '{') {
            return index;
        }
        startsLine = letter == '\n' || letter == '\r' || (startsLine && (letter == ' ' || letter == '\t'));
    }
    return -1;
}

/// From a key in lower case to its proper spelling.
using KeySpellings = QHash<QString, QString>;

std::optional<QJsonValue> respelled(const QJsonValue& value, const KeySpellings& spellings);

std::optional<QJsonValue> withItemsRespelled(const QJsonArray& items, const KeySpellings& spellings)
{
    QJsonArray result = items;
    bool differs = false;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (const auto item = respelled(items[index], spellings)) {
            result.replace(index, *item);
            differs = true;
        }
    }
    return differs ? std::optional<QJsonValue>(result) : std::nullopt;
}

std::optional<QJsonValue> withMembersRespelled(const QJsonObject& members, const KeySpellings& spellings)
{
    QJsonObject result = members;
    bool differs = false;
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QString key = member.key();
        const QString proper = spellings.value(key.toLower());
        // What lies under an unknown key is another program's, and so is a second spelling of a known one.
        if (proper.isEmpty() || (proper != key && result.contains(proper))) {
            continue;
        }
        if (const auto value = respelled(member.value(), spellings); value || proper != key) {
            result.remove(key);
            result.insert(proper, value.value_or(member.value()));
            differs = true;
        }
    }
    return differs ? std::optional<QJsonValue>(result) : std::nullopt;
}

/// Empty if it is right as it is.
std::optional<QJsonValue> respelled(const QJsonValue& value, const KeySpellings& spellings)
{
    if (value.isArray()) {
        return withItemsRespelled(value.toArray(), spellings);
    }
    return value.isObject() ? withMembersRespelled(value.toObject(), spellings) : std::nullopt;
}

} // namespace

bool holdsJsonObject(const QString& text)
{
    return objectStart(text.toUtf8()) >= 0;
}

QByteArray plainJson(QByteArray bytes)
{
    // Without a byte order mark, a large file is spared being decoded and encoded again.
    if (QStringConverter::encodingForData(bytes)) {
        bytes = decodeText(bytes).toUtf8();
    }
    for (qsizetype index = objectStart(bytes) - 1; index >= 0; --index) {
        if (bytes.at(index) != '\n') {
            bytes[index] = ' ';
        }
    }
    return bytes;
}

QJsonObject parseJsonObject(const QString& path, const QByteArray& bytes, std::span<const char* const> keys)
{
    const QByteArray text = plainJson(decodeText(bytes).toUtf8());
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw FileError(
            path, text.left(error.offset).count('\n') + 1,
            QCoreApplication::translate("Files", "This is not valid JSON: %1.").arg(error.errorString()));
    }
    KeySpellings spellings;
    for (const char* key : keys) {
        spellings.insert(QString(key).toLower(), key);
    }
    return withMembersRespelled(object, spellings).value_or(object).toObject();
}

} // namespace holdline
