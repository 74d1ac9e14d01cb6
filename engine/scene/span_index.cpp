#include "engine/scene/span_index.h"

namespace holdline {
namespace {

constexpr int bitsPerLevel = 4;

} // namespace

std::int64_t SpanIndex::bucketOf(double position) const
{
    constexpr double outermost = 0x1p61;
    return static_cast<std::int64_t>(std::clamp(std::floor(position / m_bucketSize), -outermost, outermost));
}

template <class Visit>
void SpanIndex::forEachEntry(const Filing& filing, const Visit& visit) const
{
    std::int64_t first = bucketOf(std::min(filing.from, filing.to));
    std::int64_t last = bucketOf(std::max(filing.from, filing.to));
    std::uint32_t row = filing.shelf << levelBits;
    for (; last - first >= (1 << bitsPerLevel) - 1; ++row) {
        first >>= bitsPerLevel;
        last >>= bitsPerLevel;
    }
    for (std::int64_t bucket = first; bucket <= last; ++bucket) {
        visit(Entry{bucket, filing.note.tick, row, filing.note.id});
    }
}

SpanIndex::SpanIndex(double bucketSize, std::span<const Filing> filings) : m_bucketSize(bucketSize)
{
    std::vector<Entry> entries;
    entries.reserve(filings.size() * 3 / 2);
    for (const Filing& filing : filings) {
        forEachEntry(filing, [&](const Entry& entry) { entries.push_back(entry); });
    }
    // A merge sort, because filings come nearly in order.
    std::stable_sort(entries.begin(), entries.end());
    m_entries = OrderedStore(std::move(entries));
}

void SpanIndex::insert(const Filing& filing)
{
    forEachEntry(filing, [this](const Entry& entry) { m_entries.put(entry); });
}

void SpanIndex::erase(const Filing& filing)
{
    forEachEntry(filing, [this](const Entry& entry) { m_entries.erase(entry); });
}

void SpanIndex::read(Shelf shelf, double from, double to, Tick firstTick, std::vector<Note::Key>& found) const
{
    const std::int64_t first = bucketOf(std::min(from, to));
    const std::int64_t last = bucketOf(std::max(from, to));
    const auto seek = [&](std::uint32_t row, std::int64_t bucket) {
        return m_entries.from({bucket, firstTick, row, {0}});
    };

    auto entry = seek(shelf << levelBits, first);
    while (entry != m_entries.end() && entry->row >> levelBits == shelf) {
        const auto shift = (entry->row - (shelf << levelBits)) * bitsPerLevel;
        if (entry->bucket > last >> shift) {
            entry = seek(entry->row + 1, INT64_MIN);
        } else if (entry->bucket < first >> shift || entry->tick < firstTick) {
            entry = seek(entry->row, std::max(entry->bucket, first >> shift));
        } else {
            found.push_back({entry->tick, entry->id});
            ++entry;
        }
    }
}

std::optional<SpanIndex::Shelf> SpanIndex::shelfFrom(Shelf shelf) const
{
    const auto entry = m_entries.from({INT64_MIN, {}, shelf << levelBits, {0}});
    return entry == m_entries.end() ? std::nullopt : std::optional(entry->row >> levelBits);
}

void takeOnce(std::vector<Note::Key>& notes)
{
    std::ranges::sort(notes);
    notes.erase(std::unique(notes.begin(), notes.end()), notes.end());
}

} // namespace holdline
