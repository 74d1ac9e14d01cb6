#include "engine/formats/native/json_writer.h"

#include <charconv>
#include <utility>

namespace holdline {

void JsonWriter::Stream::Put(char character)
{
    if (waitingIndent && character != ',') {
        buffer += '\n';
        buffer.append(*waitingIndent * 2, ' ');
        waitingIndent.reset();
    }
    buffer += character;
    constexpr std::size_t pieceBytes = 1 << 16;
    if (buffer.size() >= pieceBytes) {
        Flush();
    }
}

void JsonWriter::Stream::Flush()
{
    sink(QByteArrayView(buffer));
    buffer.clear();
}

JsonWriter::JsonWriter(const ByteSink& sink) : m_stream{sink}, m_writer(m_stream) {}

void JsonWriter::beginItem()
{
    if (!std::exchange(m_afterKey, false) && !m_layouts.empty() && m_layouts.back() == Layout::Lines) {
        m_stream.waitingIndent = m_layouts.size();
    }
}

void JsonWriter::open(Layout layout)
{
    beginItem();
    m_layouts.push_back(m_layouts.empty() ? layout : std::max(layout, m_layouts.back()));
}

void JsonWriter::close()
{
    if (m_layouts.back() == Layout::Lines) {
        m_stream.waitingIndent = m_layouts.size() - 1;
    }
    m_layouts.pop_back();
}

void JsonWriter::beginObject(Layout layout)
{
    open(layout);
    m_writer.StartObject();
}

void JsonWriter::endObject()
{
    close();
    m_writer.EndObject();
}

void JsonWriter::beginArray(Layout layout)
{
    open(layout);
    m_writer.StartArray();
}

void JsonWriter::endArray()
{
    close();
    m_writer.EndArray();
}

void JsonWriter::key(std::string_view name)
{
    text(name);
    m_afterKey = true;
}

void JsonWriter::text(std::string_view value)
{
    beginItem();
    m_writer.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
}

void JsonWriter::flag(bool value)
{
    beginItem();
    m_writer.Bool(value);
}

template <class Number>
void JsonWriter::spell(Number value)
{
    std::array<char, 32> digits{};
    // Minus zero equals zero, so it must give the same bytes.
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value == 0 ? 0 : value).ptr;
    beginItem();
    m_writer.RawValue(digits.data(), end - digits.data(), rapidjson::kNumberType);
}

void JsonWriter::number(double value)
{
    spell(value);
}

void JsonWriter::number(float value)
{
    spell(value);
}

void JsonWriter::integer(std::int64_t value)
{
    spell(value);
}

void JsonWriter::finish()
{
    m_stream.Put('\n');
    m_stream.Flush();
}

QByteArray collectBytes(const std::function<void(const ByteSink&)>& write)
{
    QByteArray bytes;
    write([&](QByteArrayView piece) { bytes += piece; });
    return bytes;
}

} // namespace holdline
