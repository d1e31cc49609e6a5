#include "core/simulation/routes/route_walk.h"

#include "core/model/lookup.h"
#include "core/simulation/routes/walkable_area.h"

namespace patrol {

std::vector<double> routeRadii(const Level& level)
{
    std::map<std::string_view, double> byName;
    for (const Guard& guard : level.guards) {
        if (const Behaviour* behaviour = findBehaviour(level, guard.behaviour))
            byName.try_emplace(guard.route, behaviour->radius);
    }
    if (level.player)
        byName.try_emplace(level.player->route, level.player->radius);

    std::vector<double> radii;
    for (const Route& route : level.routes)
        radii.push_back(byName.try_emplace(route.name, Behaviour().radius).first->second);
    return radii;
}

RouteWalk walkRoute(const Route& route, const Terrain& terrain, double radius)
{
    RouteWalk walk;
    const std::size_t count = route.points.size();
    if (count < 2)
        return walk;
    const WalkableArea area(terrain, radius);
    const bool closed = route.mode == RouteMode::Loop || route.mode == RouteMode::Random;
    Vec2 here = area.standingPlace(route.points.front().at);
    for (std::size_t from = 0; from < (closed ? count : count - 1); ++from) {
        const std::size_t to = (from + 1) % count;
        Path path = area.approach(here, area.standingPlace(route.points[to].at));
        here = path.points.back();
        walk.length += path.length;
        walk.legs.push_back({from, to, std::move(path)});
    }
    return walk;
}

} // namespace patrol
