#pragma once

#include "engine/files/file_error.h"

#include <QByteArray>
#include <QCoreApplication>

#include <functional>
#include <string>
#include <vector>

namespace holdline {

/// Keys may be in any letter case.
inline bool sameKey(std::string_view one, std::string_view other)
{
    return one.size() == other.size() &&
           (one == other || qstrnicmp(one.data(), std::ssize(one), other.data(), std::ssize(other)) == 0);
}

struct JsonValue {
    /// A LongList is an array whose items were passed over: see JsonReader::forEach().
    enum class Type : std::uint8_t { Null, Flag, Number, Text, Array, LongList, Object };

    Type type = Type::Null;
    std::size_t offset = 0; ///< Of a container's first byte, or of another value's last.
    std::string key;
    std::string text; ///< Of a number or a flag too, as spelled.
    std::vector<JsonValue> items;

    /// Null if there is no such member.
    const JsonValue* find(std::string_view name) const;
};

/// Reads JSON into a small tree. The arrays under the keys "notes" and "events" stay out of it, and are
/// streamed an item at a time when asked for, so that members may come in any order.
class JsonReader {
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    /// All of these throw FileError.
    JsonReader(QString path, QByteArray bytes);

    const JsonValue& root() const { return m_root; }
    void forEach(const JsonValue& list, const std::function<void(const JsonValue&)>& take) const;

    [[noreturn]] void fail(std::size_t offset, const QString& cause) const;
    /// Fails unless the value is of this type.
    const JsonValue& expect(const JsonValue& value, JsonValue::Type type) const;
    /// Fails unless the value is an object with this member.
    const JsonValue& member(const JsonValue& object, std::string_view name) const;

private:
    class TreeBuilder;

    QString m_path;
    QByteArray m_bytes;
    JsonValue m_root;
};

} // namespace holdline
