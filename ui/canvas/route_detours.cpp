#include "ui/canvas/route_detours.h"

#include "core/model/lookup.h"
#include "core/simulation/routes/route_walk.h"

namespace patrol::ui {

RouteDetours findDetours(const Stage& stage, const Progress& progress)
{
    RouteDetours detours;
    if (stage.terrain().movementWalls().empty())
        return detours;

    const Level& level = stage.level();
    std::map<std::string_view, double> radii;
    for (const Guard& guard : level.guards)
        radii.try_emplace(guard.route, findBehaviour(level, guard.behaviour)->radius);
    if (level.player)
        radii.try_emplace(level.player->route, level.player->radius);

    for (const Route& route : level.routes) {
        progress.throwIfCancelled();
        const double radius = radii.try_emplace(route.name, Behaviour().radius).first->second;
        for (WalkedLeg& leg : walkRoute(route, stage.terrain(), radius).legs) {
            if (leg.path.points != std::vector{route.points[leg.from].at, route.points[leg.to].at})
                detours[route.id][leg.from] = std::move(leg.path.points);
        }
    }
    return detours;
}

} // namespace patrol::ui
