#pragma once

#include "core/model/level.h"

#include <algorithm>
#include <string_view>

// Each of these scans a list. Work that looks up many things should build a map first.
namespace patrol {

template <typename List>
auto* findById(List& list, EntityId id)
{
    const auto found = std::ranges::find(list, id, &Entity::id);
    return found == list.end() ? nullptr : &*found;
}

template <typename List>
auto* findByName(List& list, std::string_view name)
{
    const auto found = std::ranges::find_if(list, [name](const auto& item) { return item.name == name; });
    return found == list.end() ? nullptr : &*found;
}

const Entity* findEntity(const Level& level, EntityId id);

/// None for an id that the level does not have.
NameSpace nameSpaceOf(const Level& level, EntityId id);

/// The level's own behaviour of that name, else the built-in one, else null.
const Behaviour* findBehaviour(const Level& level, std::string_view name);

} // namespace patrol
