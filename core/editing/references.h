#pragma once

#include "core/model/level.h"

#include <string>
#include <variant>

// The one list of the places where an entity is named by another. `visit` gets each name, and may change it.
namespace patrol {

template <typename Visitor>
void forEachRouteReference(Level& level, const Visitor& visit)
{
    if (level.player)
        visit(level.player->route);
    for (Guard& guard : level.guards)
        visit(guard.route);
    for (Vehicle& vehicle : level.vehicles) {
        for (Steering& steering : vehicle.steering)
            visit(steering.route);
    }
}

template <typename Visitor>
void forEachBehaviourReference(Level& level, const Visitor& visit)
{
    for (Guard& guard : level.guards)
        visit(guard.behaviour);
}

template <typename Visitor>
void forEachAgentReference(Level& level, const Visitor& visit)
{
    for (Vehicle& vehicle : level.vehicles) {
        for (Steering& steering : vehicle.steering) {
            for (Target* target : {&steering.target, &steering.other}) {
                if (auto* name = std::get_if<std::string>(target))
                    visit(*name);
            }
        }
    }
}

/// Clears references to what the level does not have. Steering that aimed at such a thing is removed.
void dropDanglingReferences(Level& level);

} // namespace patrol
