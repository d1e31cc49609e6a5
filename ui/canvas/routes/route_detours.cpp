#include "ui/canvas/routes/route_detours.h"

#include "core/simulation/routes/route_walk.h"

namespace patrol::ui {

RouteDetours findDetours(const Stage& stage, const Progress& progress)
{
    RouteDetours detours;
    if (stage.terrain().movementWalls().empty())
        return detours;

    const Level& level = stage.level();
    const std::vector<double> radii = routeRadii(level);
    for (std::size_t index = 0; index < level.routes.size(); ++index) {
        progress.throwIfCancelled();
        const Route& route = level.routes[index];
        for (WalkedLeg& leg : walkRoute(route, stage.terrain(), radii[index]).legs) {
            if (leg.path.points != std::vector{route.points[leg.from].at, route.points[leg.to].at})
                detours[route.id][leg.from] = std::move(leg.path.points);
        }
    }
    return detours;
}

} // namespace patrol::ui
