#include "core/editing/links/references.h"

#include "core/model/built_in_behaviours.h"
#include "core/model/name_pool.h"

#include <algorithm>

namespace patrol {

void forEachReference(Level& level, NameSpace names, const NameVisitor& visit)
{
    switch (names) {
    case NameSpace::Routes:
        if (level.player)
            visit(level.player->route);
        for (Guard& guard : level.guards)
            visit(guard.route);
        for (Vehicle& vehicle : level.vehicles) {
            for (Steering& steering : vehicle.steering)
                visit(steering.route);
        }
        break;
    case NameSpace::Behaviours:
        for (Guard& guard : level.guards)
            visit(guard.behaviour);
        break;
    case NameSpace::Agents:
        forEachSteeringTarget(level, visit);
        for (Item& item : level.items)
            std::ranges::for_each(item.turnsOff, std::cref(visit));
        break;
    case NameSpace::Items:
        for (Item& item : level.items)
            std::ranges::for_each(item.after, std::cref(visit));
        for (Door& door : level.doors)
            visit(door.key);
        break;
    case NameSpace::None:
    case NameSpace::Walls:
    case NameSpace::Zones:
    case NameSpace::Doors:
        break;
    }
}

void forEachSteeringTarget(Level& level, const NameVisitor& visit)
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

void renameReferences(Level& level, NameSpace names, const std::string& oldName, const std::string& newName)
{
    // Copies, since an argument may be one of the names that change.
    forEachReference(level, names, [from = oldName, to = newName](std::string& reference) {
        if (!from.empty() && reference == from)
            reference = to;
    });
}

void dropLinks(Level& level, NameSpace names, const std::function<bool(const std::string&)>& isGone)
{
    for (Item& item : level.items) {
        if (names == NameSpace::Agents)
            std::erase_if(item.turnsOff, isGone);
        if (names == NameSpace::Items)
            std::erase_if(item.after, isGone);
    }
    for (Door& door : level.doors) {
        if (names == NameSpace::Items && isGone(door.key))
            door.key.clear();
    }
}

void dropDanglingReferences(Level& level)
{
    const NamePool routes(level.routes);
    const NamePool agents = NamePool::ofAgents(level);
    const auto routeIsGone = [&](const std::string& name) { return !name.empty() && !routes.contains(name); };
    const auto targetIsGone = [&](const Target& target) {
        const auto* name = std::get_if<std::string>(&target);
        return name && (*name == playerName ? !level.player : !agents.contains(*name));
    };

    for (Vehicle& vehicle : level.vehicles) {
        std::erase_if(vehicle.steering, [&](const Steering& steering) {
            return routeIsGone(steering.route) || targetIsGone(steering.target) || targetIsGone(steering.other);
        });
    }
    if (level.player && routeIsGone(level.player->route))
        level.player->route.clear();

    const NamePool behaviours(level.behaviours);
    for (Guard& guard : level.guards) {
        if (routeIsGone(guard.route)) {
            guard.route.clear();
            guard.start = 0;
        }
        if (!behaviours.contains(guard.behaviour) && !findBuiltInBehaviour(guard.behaviour))
            guard.behaviour = Guard().behaviour;
    }
}

} // namespace patrol
