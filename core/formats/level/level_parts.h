#pragma once

#include "core/base/limits.h"
#include "core/model/fields/fields.h"

#include <concepts>
#include <type_traits>

// The shape of a level file, for its reader, its writer and its schema. The single values are in
// core/model/fields/fields.h.
namespace patrol {

/// A corner of a wall, a zone or a door.
constexpr FieldInfo cornerField{.type = FieldType::Point, .least = -limits::coordinate, .most = limits::coordinate};

/// A level's own single values are those of its settings.
template <typename Owner>
using TableOwner = std::conditional_t<std::same_as<Owner, Level>, LevelSettings, Owner>;

struct PartKey {
    const char* name = "";
    int since = 1; ///< The first version of the file format that has it.
};

/// Calls `visit` with the key and the value of each list and object inside `owner`, in the file's order.
template <typename SomeOwner, typename Visitor>
void forEachPart(SomeOwner& owner, const Visitor& visit)
{
    using Owner = std::remove_const_t<SomeOwner>;
    if constexpr (std::same_as<Owner, Level>) {
        visit(PartKey{"bounds"}, owner.bounds);
        visit(PartKey{"backdrop"}, owner.backdrop);
        visit(PartKey{"source"}, owner.source);
        forEachKind([&](const auto& kind) { visit(PartKey{kind.key, kind.since}, owner.*kind.store); });
    } else if constexpr (std::same_as<Owner, Behaviour>) {
        visit(PartKey{"sight"}, owner.sight);
        visit(PartKey{"hearing"}, owner.hearing);
        visit(PartKey{"suspicion", 2}, owner.suspicion);
        visit(PartKey{"motion"}, owner.motion);
        visit(PartKey{"states"}, owner.states);
    } else if constexpr (std::same_as<Owner, Guard> || std::same_as<Owner, State>) {
        visit(PartKey{"sight", 2}, owner.sight);
        visit(PartKey{"hearing", 2}, owner.hearing);
        if constexpr (std::same_as<Owner, State>)
            visit(PartKey{"on"}, owner.transitions);
    } else if constexpr (std::same_as<Owner, Waypoint>) {
        visit(PartKey{"next", 2}, owner.next);
    } else if constexpr (std::same_as<Owner, Vehicle>) {
        visit(PartKey{"steering"}, owner.steering);
    } else if constexpr (std::same_as<Owner, Item>) {
        visit(PartKey{"noise"}, owner.noise);
    } else if constexpr (std::same_as<Owner, Source>) {
        visit(PartKey{"options"}, owner.options);
    } else if constexpr (requires { owner.points; }) {
        visit(PartKey{"points"}, owner.points);
    }
    if constexpr (requires { owner.extras; })
        visit(PartKey{"properties"}, owner.extras.properties);
}

/// Calls `visit` with the key of each field and part of `owner`, and the first version of the format that has it.
template <typename Owner, typename Visitor>
void forEachKey(const Owner& owner, const Visitor& visit)
{
    for (const FieldInfo& field : fieldsOf<TableOwner<Owner>>())
        visit(field.key, field.since);
    forEachPart(owner, [&](PartKey key, const auto& /*part*/) { visit(key.name, key.since); });
}

/// Where the unknown keys of `owner`, which is `level` or a part of it, are kept.
template <typename SomeOwner, typename SomeLevel>
auto& unknownKeysOf(SomeOwner& owner, SomeLevel& level)
{
    if constexpr (requires { owner.extras; })
        return owner.extras.unknown;
    else
        return level.unknownInBounds;
}

} // namespace patrol
