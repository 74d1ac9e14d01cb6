#include "engine/formats/native/json_reader.h"

#include "engine/files/json_text.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <utility>

namespace holdline {

using Type = JsonValue::Type;

class JsonReader::TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    /// With `takeItem`, the items of the outermost container go there instead of into the tree.
    TreeBuilder(const JsonReader& reader, std::size_t start,
                std::function<void(const JsonValue&)> takeItem = {})
        : m_reader(reader), m_start(start),
          m_stream(reader.m_bytes.constData() + start, reader.m_bytes.size() - start),
          m_takeItem(std::move(takeItem)), m_open(1)
    {
    }

    template <unsigned Flags>
    JsonValue parse()
    {
        const rapidjson::ParseResult result =
            rapidjson::Reader().Parse<Flags | rapidjson::kParseNumbersAsStringsFlag>(m_stream, *this);
        if (result.IsError()) {
            m_reader.fail(m_start + result.Offset(),
                          tr("This is not valid JSON. %1").arg(rapidjson::GetParseError_En(result.Code())));
        }
        return std::move(m_open.front().items.front());
    }

    bool Null() { return add(Type::Null, {}); }
    bool Bool(bool value) { return add(Type::Flag, value ? "true" : "false"); }
    bool RawNumber(const char* text, std::size_t size, bool /*copy*/)
    {
        return add(Type::Number, {text, size});
    }
    bool String(const char* text, std::size_t size, bool /*copy*/) { return add(Type::Text, {text, size}); }
    bool StartObject() { return open(Type::Object); }
    bool StartArray()
    {
        return open(sameKey(m_key, "notes") || sameKey(m_key, "events") ? Type::LongList : Type::Array);
    }
    bool EndObject(std::size_t /*count*/) { return close(); }
    bool EndArray(std::size_t /*count*/) { return close(); }
    bool Key(const char* text, std::size_t size, bool /*copy*/)
    {
        if (!isPassingOver()) {
            m_key.assign(text, size);
        }
        return true;
    }

private:
    static constexpr std::size_t maxDepth = 32;
    static constexpr std::size_t maxValues = 2'000'000;

    bool isPassingOver() const { return m_open.back().type == Type::LongList; }
    std::size_t offset() const { return m_start + m_stream.Tell() - 1; }

    bool add(Type type, std::string_view text)
    {
        return isPassingOver() || keep({type, offset(), std::exchange(m_key, {}), std::string(text)});
    }

    bool keep(JsonValue&& value)
    {
        if (m_takeItem && m_open.size() == 2) {
            m_takeItem(value);
            m_valueCount = 0;
        } else if (++m_valueCount <= maxValues) {
            m_open.back().items.push_back(std::move(value));
        } else {
            m_reader.fail(offset(), tr("There are more than 2,000,000 values outside the notes and events."));
        }
        return true;
    }

    bool open(Type type)
    {
        if (m_open.size() + m_depthPassedOver > maxDepth) {
            m_reader.fail(offset(), tr("The JSON is nested more than 32 deep."));
        }
        if (isPassingOver()) {
            ++m_depthPassedOver;
        } else {
            m_open.push_back({type, offset(), std::exchange(m_key, {})});
            // Room for the members of most notes.
            m_open.back().items.reserve(m_takeItem && m_open.size() == 3 ? 8 : 0);
        }
        return true;
    }

    bool close()
    {
        if (m_depthPassedOver > 0) {
            --m_depthPassedOver;
            return true;
        }
        JsonValue value = std::move(m_open.back());
        m_open.pop_back();
        return keep(std::move(value));
    }

    const JsonReader& m_reader;
    std::size_t m_start;
    rapidjson::MemoryStream m_stream;
    std::function<void(const JsonValue&)> m_takeItem;
    std::vector<JsonValue> m_open; ///< The first only holds the outermost value.
    std::string m_key;
    std::size_t m_depthPassedOver = 0;
    std::size_t m_valueCount = 0;
};

const JsonValue* JsonValue::find(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(items, [name](const JsonValue& item) { return sameKey(item.key, name); });
    return found == items.end() ? nullptr : &*found;
}

JsonReader::JsonReader(QString path, QByteArray bytes)
    : m_path(std::move(path)), m_bytes(plainJson(std::move(bytes)))
{
    m_root = TreeBuilder(*this, 0).parse<rapidjson::kParseNoFlags>();
}

void JsonReader::forEach(const JsonValue& list, const std::function<void(const JsonValue&)>& take) const
{
    TreeBuilder(*this, expect(list, Type::LongList).offset, take).parse<rapidjson::kParseStopWhenDoneFlag>();
}

void JsonReader::fail(std::size_t offset, const QString& cause) const
{
    const auto end = m_bytes.begin() + std::min<qsizetype>(offset, m_bytes.size());
    throw FileError(m_path, std::count(m_bytes.begin(), end, '\n') + 1, cause);
}

const JsonValue& JsonReader::expect(const JsonValue& value, Type type) const
{
    if (value.type != type) {
        const QString wanted =
            std::array{QString("null"), tr("true or false"), tr("a number"), tr("a string"),
                       tr("an array"),  tr("an array"),      tr("an object")}[static_cast<int>(type)];
        fail(value.offset, value.key.empty()
                               ? tr("Expected %1.").arg(wanted)
                               : tr("\"%1\" must be %2.").arg(QString::fromStdString(value.key), wanted));
    }
    return value;
}

const JsonValue& JsonReader::member(const JsonValue& object, std::string_view name) const
{
    const JsonValue* found = expect(object, Type::Object).find(name);
    if (!found) {
        fail(object.offset, tr("\"%1\" is missing.").arg(QString::fromUtf8(name)));
    }
    return *found;
}

} // namespace holdline
