#pragma once

#include "engine/chart/ids.h"
#include "engine/chart/shared_list.h"

namespace holdline {

/// A set of ids in rising order, cheap to copy.
template <class IdType>
class IdSet {
public:
    IdSet() = default;
    IdSet(std::initializer_list<IdType> ids) : IdSet(std::vector(ids)) {}
    IdSet(std::vector<IdType> ids)
    {
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        m_ids = std::move(ids);
    }

    auto begin() const { return m_ids.begin(); }
    auto end() const { return m_ids.end(); }
    std::span<const IdType> ids() const { return m_ids.items(); }
    std::size_t size() const { return ids().size(); }
    bool empty() const { return m_ids.empty(); }
    bool contains(IdType id) const { return std::binary_search(begin(), end(), id); }
    bool operator==(const IdSet&) const = default;

    IdSet with(const IdSet& other) const
    {
        std::vector<IdType> both(begin(), end());
        both.insert(both.end(), other.begin(), other.end());
        return both;
    }

    IdSet without(const IdSet& other) const
    {
        return where([&](IdType id) { return !other.contains(id); });
    }

    template <class Predicate>
    IdSet where(const Predicate& keep) const
    {
        std::vector<IdType> kept;
        std::copy_if(begin(), end(), std::back_inserter(kept), keep);
        return kept.size() == size() ? *this : IdSet(std::move(kept));
    }

private:
    SharedList<IdType> m_ids;
};

struct Selection {
    IdSet<NoteId> notes;
    IdSet<EventId> events;

    bool empty() const { return notes.empty() && events.empty(); }
    Selection with(const Selection& other) const
    {
        return {notes.with(other.notes), events.with(other.events)};
    }
    Selection without(const Selection& other) const
    {
        return {notes.without(other.notes), events.without(other.events)};
    }
    bool operator==(const Selection&) const = default;
};

} // namespace holdline
