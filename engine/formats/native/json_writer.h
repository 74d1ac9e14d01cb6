#pragma once

#include "engine/files/file_io.h"

#include <rapidjson/writer.h>

namespace holdline {

/// Streams JSON, with the items of a container either on lines of their own or all on one.
class JsonWriter {
public:
    /// All that lies within a container on one line is on that line too.
    enum class Layout : std::uint8_t { Lines, OneLine };

    explicit JsonWriter(const ByteSink& sink);

    void beginObject(Layout layout);
    void endObject();
    void beginArray(Layout layout);
    void endArray();

    void key(std::string_view name);
    void text(std::string_view value);
    void flag(bool value);
    /// Each in the shortest spelling that reads back the same.
    void number(double value);
    void number(float value);
    void integer(std::int64_t value);

    /// Ends the last line, and hands over what is left.
    void finish();

private:
    /// RapidJSON writes a comma together with the item after it, so a line break waits until that has passed.
    struct Stream {
        using Ch = char;
        void Put(char character);
        void Flush();

        const ByteSink& sink;
        std::string buffer;
        std::optional<std::size_t> waitingIndent;
    };

    void beginItem();
    void open(Layout layout);
    void close();
    template <class Number>
    void spell(Number value);

    Stream m_stream;
    rapidjson::Writer<Stream> m_writer;
    std::vector<Layout> m_layouts;
    bool m_afterKey = false;
};

/// All that `write` streams, in memory.
QByteArray collectBytes(const std::function<void(const ByteSink&)>& write);

} // namespace holdline
