#pragma once

#include "core/base/limits.h"
#include "core/model/fields.h"

#include <concepts>
#include <type_traits>

// The shape of a level file, for its reader, its writer and its schema. The single values are in core/model/fields.h.
namespace patrol {

/// A corner of a wall or a zone.
constexpr FieldInfo cornerField{.type = FieldType::Point, .least = -limits::coordinate, .most = limits::coordinate};

/// A level's own single values are those of its settings.
template <typename Owner>
using TableOwner = std::conditional_t<std::same_as<Owner, Level>, LevelSettings, Owner>;

/// Calls `visit` with the key and the value of each list and object inside `owner`, in the file's order.
template <typename SomeOwner, typename Visitor>
void forEachPart(SomeOwner& owner, const Visitor& visit)
{
    using Owner = std::remove_const_t<SomeOwner>;
    if constexpr (std::same_as<Owner, Level>) {
        visit("bounds", owner.bounds);
        visit("backdrop", owner.backdrop);
        visit("source", owner.source);
        visit("player", owner.player);
        visit("goal", owner.goal);
        visit("walls", owner.walls);
        visit("zones", owner.zones);
        visit("routes", owner.routes);
        visit("behaviours", owner.behaviours);
        visit("guards", owner.guards);
        visit("vehicles", owner.vehicles);
    } else if constexpr (std::same_as<Owner, Behaviour>) {
        visit("sight", owner.sight);
        visit("hearing", owner.hearing);
        visit("motion", owner.motion);
        visit("states", owner.states);
    } else if constexpr (std::same_as<Owner, State>) {
        visit("on", owner.transitions);
    } else if constexpr (std::same_as<Owner, Vehicle>) {
        visit("steering", owner.steering);
    } else if constexpr (std::same_as<Owner, Source>) {
        visit("options", owner.options);
    } else if constexpr (requires { owner.points; }) {
        visit("points", owner.points);
    }
    if constexpr (requires { owner.extras; })
        visit("properties", owner.extras.properties);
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
