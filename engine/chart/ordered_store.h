#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

namespace holdline {

/// Values in the order of their unique keys, in a tree of copy-on-write chunks. A copy costs nothing and may
/// be read on another thread; a change costs O(log n).
///
/// A value has `key()`. It may also have `weight()`, to be summed by weightBefore(); without, it weighs 1.
template <class Value>
class OrderedStore {
    struct Chunk;

public:
    using Key = decltype(std::declval<Value>().key());

    /// Stays valid until the store that it came from changes.
    class Iterator {
    public:
        using value_type = Value;
        using difference_type = std::ptrdiff_t;

        const Value& operator*() const
        {
            return m_path[m_depth - 1].chunk->values[m_path[m_depth - 1].index];
        }
        const Value* operator->() const { return &**this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return m_depth == 0; }
        void operator++(int) { ++*this; }
        Iterator& operator++()
        {
            ++m_path[m_depth - 1].index;
            settle();
            return *this;
        }

        Iterator begin() const { return *this; }
        std::default_sentinel_t end() const { return {}; }

    private:
        friend OrderedStore;
        struct Step {
            const Chunk* chunk;
            std::size_t index;
        };

        /// Moves on from a used-up chunk to the next value.
        void settle()
        {
            while (m_depth > 0) {
                const Step step = m_path[m_depth - 1];
                if (step.index >= step.chunk->size()) {
                    if (--m_depth > 0) {
                        ++m_path[m_depth - 1].index;
                    }
                } else if (step.chunk->isLeaf()) {
                    return;
                } else {
                    m_path[m_depth++] = {step.chunk->branches[step.index].chunk.get(), 0};
                }
            }
        }

        std::array<Step, 10> m_path{};
        std::size_t m_depth = 0;
    };

    OrderedStore() = default;

    /// From values in the order of their keys, in O(n).
    explicit OrderedStore(std::vector<Value> sorted) : m_size(sorted.size())
    {
        std::vector<Branch> level = packed(std::move(sorted), &Chunk::values);
        while (level.size() > 1) {
            level = packed(std::move(level), &Chunk::branches);
        }
        m_root = level.empty() ? nullptr : std::move(level.front().chunk);
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Iterator begin() const { return empty() ? Iterator() : from(m_root->firstKey()); }
    std::default_sentinel_t end() const { return {}; }

    /// The values whose keys are not less than this one, as an iterator that is also a range.
    Iterator from(const Key& key) const
    {
        Iterator place;
        for (const Chunk* chunk = m_root.get(); chunk;) {
            const std::size_t index = chunk->indexFor(key);
            place.m_path[place.m_depth++] = {chunk, index};
            chunk = chunk->isLeaf() ? nullptr : chunk->branches[index].chunk.get();
        }
        place.settle();
        return place;
    }

    const Value* find(const Key& key) const
    {
        const Chunk* chunk = m_root.get();
        while (chunk && !chunk->isLeaf()) {
            chunk = chunk->branches[chunk->indexFor(key)].chunk.get();
        }
        const std::size_t index = chunk ? chunk->indexFor(key) : 0;
        return chunk && chunk->holds(index, key) ? &chunk->values[index] : nullptr;
    }

    const Value* last() const { return empty() ? nullptr : &lastLeaf().values.back(); }

    /// The total weight of the values whose keys are less than this one.
    double weightBefore(const Key& key) const
    {
        double weight = 0;
        for (const Chunk* chunk = m_root.get(); chunk;) {
            const std::size_t index = chunk->indexFor(key);
            weight += chunk->weightOfFirst(index);
            chunk = chunk->isLeaf() ? nullptr : chunk->branches[index].chunk.get();
        }
        return weight;
    }

    /// Adds the value, or replaces the one with its key.
    void put(Value value)
    {
        if (fitsAtEnd(value)) {
            append(std::move(value));
            return;
        }
        if (!m_root) {
            m_root = std::make_shared<Chunk>();
        }
        if (std::shared_ptr<Chunk> upper = putInto(own(m_root), std::move(value), true)) {
            auto root = std::make_shared<Chunk>();
            root->branches = {branchTo(std::move(m_root)), branchTo(std::move(upper))};
            m_root = std::move(root);
        }
    }

    void erase(const Key& key)
    {
        if (!find(key)) {
            return;
        }
        eraseFrom(own(m_root), key);
        if (--m_size == 0) {
            m_root.reset();
        }
        while (m_root && m_root->branches.size() == 1) {
            m_root = std::shared_ptr<Chunk>(m_root->branches.front().chunk);
        }
    }

private:
    static constexpr std::size_t chunkSize = 32;
    static constexpr bool isWeighted = requires(const Value& value) { value.weight(); };

    struct Branch {
        Key firstKey;
        double weight;
        std::shared_ptr<Chunk> chunk;
    };

    struct Chunk {
        std::vector<Value> values;
        std::vector<Branch> branches;

        bool isLeaf() const { return branches.empty(); }
        std::size_t size() const { return values.size() + branches.size(); }
        Key firstKey() const { return isLeaf() ? values.front().key() : branches.front().firstKey; }
        bool holds(std::size_t index, const Key& key) const
        {
            return index < values.size() && values[index].key() == key;
        }

        /// Where the key is, or would be.
        std::size_t indexFor(const Key& key) const
        {
            if (isLeaf()) {
                const auto less = [&](const Value& value) { return value.key() < key; };
                return std::partition_point(values.begin(), values.end(), less) - values.begin();
            }
            const auto reached = [&](const Branch& branch) { return !(key < branch.firstKey); };
            return std::partition_point(branches.begin() + 1, branches.end(), reached) - branches.begin() - 1;
        }

        double weightOfFirst(std::size_t count) const
        {
            double weight = 0;
            if (!isLeaf()) {
                std::for_each_n(branches.begin(), count,
                                [&](const Branch& branch) { weight += branch.weight; });
            } else if constexpr (isWeighted) {
                std::for_each_n(values.begin(), count, [&](const Value& value) { weight += value.weight(); });
            } else {
                weight = static_cast<double>(count);
            }
            return weight;
        }

        void refresh(std::size_t index) { branches[index] = branchTo(std::move(branches[index].chunk)); }
    };

    static Branch branchTo(std::shared_ptr<Chunk> chunk)
    {
        return {chunk->firstKey(), chunk->weightOfFirst(chunk->size()), std::move(chunk)};
    }

    template <class Item>
    static std::vector<Branch> packed(std::vector<Item> items, std::vector<Item> Chunk::*list)
    {
        std::vector<Branch> branches;
        for (std::size_t first = 0; first < items.size(); first += chunkSize) {
            auto chunk = std::make_shared<Chunk>();
            const auto from = std::make_move_iterator(items.begin() + first);
            ((*chunk).*list).assign(from, from + std::min(chunkSize, items.size() - first));
            branches.push_back(branchTo(std::move(chunk)));
        }
        return branches;
    }

    const Chunk& lastLeaf() const
    {
        const Chunk* chunk = m_root.get();
        while (!chunk->isLeaf()) {
            chunk = chunk->branches.back().chunk.get();
        }
        return *chunk;
    }

    /// Readers mostly add in order, and that needs no search. Weights other than 1 would round differently.
    bool fitsAtEnd(const Value& value) const
    {
        return !isWeighted && !empty() && lastLeaf().size() < chunkSize && last()->key() < value.key();
    }

    void append(Value&& value)
    {
        Chunk* chunk = &own(m_root);
        while (!chunk->isLeaf()) {
            ++chunk->branches.back().weight;
            chunk = &own(chunk->branches.back().chunk);
        }
        chunk->values.push_back(std::move(value));
        ++m_size;
    }

    static Chunk& own(std::shared_ptr<Chunk>& chunk)
    {
        if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        }
        // Our writes must follow the last reader's reads, and use_count() orders nothing.
#ifdef __SANITIZE_THREAD__
        // The sanitizer knows no fences. Taking a reference does the same, more slowly.
        return *std::shared_ptr<Chunk>(chunk);
#else
        std::atomic_thread_fence(std::memory_order_acquire);
        return *chunk;
#endif
    }

    /// Inserts, and returns the upper part if the items had to be split. Appending leaves full chunks behind.
    template <class Item>
    static std::vector<Item> insertSplitting(std::vector<Item>& items, std::size_t index, Item item,
                                             bool isLast)
    {
        std::vector<Item> upper;
        if (items.size() == chunkSize) {
            const std::size_t kept = isLast && index == chunkSize ? chunkSize : chunkSize / 2;
            upper.assign(std::make_move_iterator(items.begin() + kept), std::make_move_iterator(items.end()));
            items.erase(items.begin() + kept, items.end());
            if (index >= kept) {
                upper.reserve(kept);
                upper.insert(upper.begin() + (index - kept), std::move(item));
                return upper;
            }
        }
        items.insert(items.begin() + index, std::move(item));
        return upper;
    }

    std::shared_ptr<Chunk> putInto(Chunk& chunk, Value&& value, bool isLast)
    {
        const std::size_t index = chunk.indexFor(value.key());
        Chunk upper;
        if (chunk.holds(index, value.key())) {
            chunk.values[index] = std::move(value);
        } else if (chunk.isLeaf()) {
            upper.values = insertSplitting(chunk.values, index, std::move(value), isLast);
            ++m_size;
        } else {
            auto split = putInto(own(chunk.branches[index].chunk), std::move(value),
                                 isLast && index + 1 == chunk.size());
            chunk.refresh(index);
            if (split) {
                upper.branches =
                    insertSplitting(chunk.branches, index + 1, branchTo(std::move(split)), isLast);
            }
        }
        return upper.size() > 0 ? std::make_shared<Chunk>(std::move(upper)) : nullptr;
    }

    static void eraseFrom(Chunk& chunk, const Key& key)
    {
        const std::size_t index = chunk.indexFor(key);
        if (chunk.isLeaf()) {
            chunk.values.erase(chunk.values.begin() + index);
            return;
        }
        Chunk& child = own(chunk.branches[index].chunk);
        eraseFrom(child, key);
        if (child.size() == 0) {
            chunk.branches.erase(chunk.branches.begin() + index);
        } else {
            chunk.refresh(index);
        }
    }

    std::shared_ptr<Chunk> m_root;
    std::size_t m_size = 0;
};

} // namespace holdline
