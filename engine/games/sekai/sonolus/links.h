#pragma once

#include "engine/games/sekai/sonolus/entities.h"

#include <QCoreApplication>

#include <array>
#include <optional>
#include <unordered_map>

namespace holdline::sonolus {

/// The fields by which one note hangs on another.
inline constexpr std::array linkFields{"next", "attachHead", "attachTail"};

/// Follows the references among a file's entities, by their places in its list. Throws FileError.
class Links {
    Q_DECLARE_TR_FUNCTIONS(LevelData)

public:
    /// Refuses rings, and two entities with one `next`. The entities must outlive it.
    Links(QString path, const std::vector<Entity>& entities);

    /// Empty if the entity has no such field.
    std::optional<std::size_t> follow(std::size_t index, std::string_view field) const;
    /// The entity and those that follow it by `next`. Empty if it follows another itself.
    std::vector<std::size_t> chainFrom(std::size_t index) const;

private:
    void refuseRings(std::string_view field) const;

    QString m_path;
    const std::vector<Entity>& m_entities;
    /// Empty for a name that several have.
    std::unordered_map<std::string_view, std::optional<std::size_t>> m_byName;
    std::vector<bool> m_isNext;
};

} // namespace holdline::sonolus
