#include "engine/games/sekai/sonolus/links.h"

namespace holdline::sonolus {

Links::Links(QString path, const std::vector<Entity>& entities)
    : m_path(std::move(path)), m_entities(entities), m_isNext(entities.size())
{
    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (const auto [named, isNew] = m_byName.emplace(entities[index].name, index); !isNew) {
            named->second.reset();
        }
    }
    for (const char* field : linkFields) {
        refuseRings(field);
    }
    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (const std::optional<std::size_t> next = follow(index, "next")) {
            if (m_isNext[*next]) {
                failAtEntity(m_path, entities, index, tr("Another entity has the same \"next\"."));
            }
            m_isNext[*next] = true;
        }
    }
}

void Links::refuseRings(std::string_view field) const
{
    const auto step = [&](std::size_t index) {
        return field == "next" || m_entities[index].flag("isAttached") ? follow(index, field) : std::nullopt;
    };
    const std::size_t unseen = m_entities.size();
    std::vector<std::size_t> walkedFrom(m_entities.size(), unseen);
    for (std::size_t start = 0; start < m_entities.size(); ++start) {
        std::optional<std::size_t> index = start;
        for (; index && walkedFrom[*index] == unseen; index = step(*index)) {
            walkedFrom[*index] = start;
        }
        if (index && walkedFrom[*index] == start) {
            failAtEntity(m_path, m_entities, *index,
                         tr("\"%1\" leads in a ring back to this entity.").arg(field.data()));
        }
    }
}

std::optional<std::size_t> Links::follow(std::size_t index, std::string_view field) const
{
    const std::string* name = m_entities[index].ref(field);
    if (!name || name->empty()) {
        return std::nullopt;
    }
    const auto named = m_byName.find(*name);
    if (named == m_byName.end() || !named->second) {
        const QString cause = named == m_byName.end()
                                  ? tr("\"%1\" refers to \"%2\", which no entity is called.")
                                  : tr("\"%1\" refers to \"%2\", which several entities are called.");
        failAtEntity(m_path, m_entities, index,
                     cause.arg(QString::fromUtf8(field.data(), std::ssize(field)),
                               QString::fromStdString(*name).left(60)));
    }
    return named->second;
}

std::vector<std::size_t> Links::chainFrom(std::size_t index) const
{
    std::vector<std::size_t> chain;
    for (std::optional<std::size_t> link = index; link && !m_isNext[index]; link = follow(*link, "next")) {
        chain.push_back(*link);
    }
    return chain;
}

} // namespace holdline::sonolus
