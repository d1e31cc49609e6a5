#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace patrol {

struct Level;

/// No two entities in one name space share a name. Lights are among the agents, since a switch names either.
enum class NameSpace : std::uint8_t { None, Walls, Zones, Routes, Behaviours, Agents, Items, Doors };

/// `Store` is a std::vector of the kind's entities, or a std::optional if a level has at most one.
template <typename Store>
struct EntityKind {
    using Type = typename Store::value_type;
    static constexpr bool isSingle = std::is_same_v<Store, std::optional<Type>>;

    Store Level::* store;
    const char* key; ///< As in the file.
    NameSpace names;
    int since; ///< The first version of the file format that has it.

    std::span<Type> in(Level& level) const { return spanOf<Type>(level.*store); }
    std::span<const Type> in(const Level& level) const { return spanOf<const Type>(level.*store); }

    /// A single one replaces the one that is there.
    void add(Level& level, Type entity) const
    {
        if constexpr (isSingle)
            level.*store = std::move(entity);
        else
            (level.*store).push_back(std::move(entity));
    }

    template <typename Predicate>
    void removeIf(Level& level, const Predicate& predicate) const
    {
        if constexpr (!isSingle)
            std::erase_if(level.*store, predicate);
        else if (level.*store && predicate(*(level.*store)))
            (level.*store).reset();
    }

private:
    template <typename Element>
    static std::span<Element> spanOf(auto& entities)
    {
        if constexpr (isSingle)
            return entities ? std::span<Element>(&*entities, 1) : std::span<Element>();
        else
            return entities;
    }
};

template <typename Store>
EntityKind(Store Level::*, const char*, NameSpace, int) -> EntityKind<Store>;

} // namespace patrol
