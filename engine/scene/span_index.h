#pragma once

#include "engine/chart/note.h"
#include "engine/chart/ordered_store.h"

#include <tuple>

namespace holdline {

/// Files notes under the buckets that a span touches, on separate shelves.
///
/// Only buckets in use exist. A long span goes on a coarser level (16 buckets to one, 256, …): the finest on
/// which it crosses fewer than 16. Within a bucket notes lie by tick, so those already due are skipped at
/// once.
class SpanIndex {
public:
    using Shelf = std::uint32_t; ///< Below 2^27.

    struct Filing {
        Shelf shelf = 0;
        double from = 0, to = 0; ///< In either order; may be infinite.
        Note::Key note;
    };

    explicit SpanIndex(double bucketSize, std::span<const Filing> filings = {});

    void insert(const Filing& filing);
    void erase(const Filing& filing);

    /// Adds the notes, from `firstTick` on, in the buckets that a span touches. A note may come more than
    /// once.
    void read(Shelf shelf, double from, double to, Tick firstTick, std::vector<Note::Key>& found) const;

    /// The first shelf in use from this one on.
    std::optional<Shelf> shelfFrom(Shelf shelf) const;

    double bucketSize() const { return m_bucketSize; }
    std::size_t entryCount() const { return m_entries.size(); }

private:
    static constexpr int levelBits = 4;

    struct Entry {
        std::int64_t bucket;
        Tick tick;
        std::uint32_t row; ///< Shelf and level.
        NoteId id;

        Entry key() const { return *this; }
        bool operator==(const Entry&) const = default;
        bool operator<(const Entry& other) const
        {
            return std::tie(row, bucket, tick.value, id.value) <
                   std::tie(other.row, other.bucket, other.tick.value, other.id.value);
        }
    };

    std::int64_t bucketOf(double position) const;
    template <class Visit>
    void forEachEntry(const Filing& filing, const Visit& visit) const;

    double m_bucketSize;
    OrderedStore<Entry> m_entries;
};

/// Sorts what read() gave, and takes each note once.
void takeOnce(std::vector<Note::Key>& notes);

} // namespace holdline
