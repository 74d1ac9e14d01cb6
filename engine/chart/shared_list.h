#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace holdline {

/// An unchangeable list that is cheap to copy and takes no heap while empty.
template <class Item>
class SharedList {
public:
    SharedList() = default;
    SharedList(std::vector<Item> items)
        : m_items(items.empty() ? nullptr : std::make_shared<const std::vector<Item>>(std::move(items)))
    {
    }

    std::span<const Item> items() const
    {
        return m_items ? std::span<const Item>(*m_items) : std::span<const Item>();
    }
    auto begin() const { return items().begin(); }
    auto end() const { return items().end(); }
    std::size_t size() const { return items().size(); }
    bool empty() const { return !m_items; }
    bool operator==(const SharedList& other) const
    {
        return m_items == other.m_items || std::ranges::equal(*this, other);
    }

private:
    std::shared_ptr<const std::vector<Item>> m_items;
};

} // namespace holdline
