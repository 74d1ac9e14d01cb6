#include "engine/chart/extras.h"

namespace holdline {

std::optional<std::string_view> Extras::find(std::string_view key) const
{
    const auto found =
        std::partition_point(begin(), end(), [&](const Entry& entry) { return entry.first < key; });
    return found != end() && found->first == key ? std::optional<std::string_view>(found->second)
                                                 : std::nullopt;
}

void Extras::set(std::string_view key, std::string value)
{
    std::vector<Entry> entries{{std::string(key), std::move(value)}};
    entries.insert(entries.end(), begin(), end());
    *this = from(std::move(entries));
}

void Extras::erase(std::string_view key)
{
    std::vector<Entry> entries(begin(), end());
    std::erase_if(entries, [&](const Entry& entry) { return entry.first == key; });
    m_entries = std::move(entries);
}

Extras Extras::from(std::vector<Entry> entries)
{
    std::ranges::stable_sort(entries, {}, &Entry::first);
    entries.erase(std::ranges::unique(entries, {}, &Entry::first).begin(), entries.end());
    Extras extras;
    extras.m_entries = std::move(entries);
    return extras;
}

} // namespace holdline
