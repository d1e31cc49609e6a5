#include "core/editing/references.h"

#include "core/model/built_in_behaviours.h"
#include "core/model/name_pool.h"

namespace patrol {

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
