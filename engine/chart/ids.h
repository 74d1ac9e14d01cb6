#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace holdline {

/// Names one thing in a chart for as long as it exists, through undo and saving. The default names nothing.
template <class Tag>
struct Id {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t value = none;

    constexpr explicit operator bool() const { return value != none; }
    constexpr auto operator<=>(const Id&) const = default;
};

using NoteId = Id<struct NoteTag>;
using EventId = Id<struct EventTag>;

/// Places in the profile's lists of kinds and styles, and in the chart's list of scroll groups.
using KindIndex = std::uint8_t;
using StyleIndex = std::uint8_t;
using GroupIndex = std::uint16_t;

} // namespace holdline

template <class Tag>
struct std::hash<holdline::Id<Tag>> {
    std::size_t operator()(holdline::Id<Tag> id) const noexcept { return id.value; }
};
