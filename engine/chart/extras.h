#pragma once

#include "engine/chart/shared_list.h"

#include <optional>
#include <string>
#include <string_view>

namespace holdline {

/// What a file held that the editor does not use, kept to be written back. Keys start with the format's name
/// ("osu.sample"); keys and values are UTF-8.
class Extras {
public:
    using Entry = std::pair<std::string, std::string>;

    std::optional<std::string_view> find(std::string_view key) const;
    void set(std::string_view key, std::string value);
    void erase(std::string_view key);

    /// In the order of their keys.
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }
    bool operator==(const Extras&) const = default;

    static Extras from(std::vector<Entry> entries);

private:
    SharedList<Entry> m_entries;
};

} // namespace holdline
