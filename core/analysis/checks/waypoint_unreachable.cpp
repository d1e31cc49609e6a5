#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace patrol {

namespace {

/// The nearest that the guard can get, if that falls short. Standing beside a waypoint that is hard by a wall will do,
/// but not on the other side of that wall.
std::optional<Vec2> shortfall(const Terrain& terrain, const GuardView& guard, Vec2 waypoint)
{
    const Behaviour& behaviour = *guard.behaviour;
    const Navigator& navigator = terrain.navigator(behaviour.radius);
    if (navigator.connected(guard.position, waypoint))
        return std::nullopt;
    const Vec2 nearest = navigator.approach(guard.position, waypoint).points.back();
    const bool beside = distance(nearest, waypoint) <= std::max(behaviour.reach, 1.5 * behaviour.radius) &&
                        !terrain.movementWalls().separates(nearest, waypoint);
    return beside ? std::nullopt : std::optional(nearest);
}

} // namespace

Problems checkWaypointUnreachable(const Inspection& inspection)
{
    const Level& level = inspection.level();
    const WallIndex& walls = inspection.terrain().movementWalls();
    if (walls.empty())
        return {};
    std::map<std::string_view, const Route*> routes;
    for (const Route& route : level.routes)
        routes[route.name] = &route;

    Problems problems;
    std::set<std::pair<std::string_view, std::size_t>> reported;
    const World world(inspection.stage, inspection.assumed.seed, PlayerPresence::Absent);
    for (std::size_t number = 0; number < level.guards.size(); ++number) {
        const Guard& guard = level.guards[number];
        const Route* route = guard.route.empty() ? nullptr : routes[guard.route];
        for (std::size_t index = 0; route && index < route->points.size(); ++index) {
            inspection.progress.throwIfCancelled();
            const Vec2 place = route->points[index].at;
            const bool otherRuleApplies = walls.contains(place) || !level.bounds.contains(place);
            if (otherRuleApplies || reported.contains({route->name, index}))
                continue;
            if (const auto nearest = shortfall(inspection.terrain(), world.guard(number), place)) {
                reported.emplace(route->name, index);
                problems.push_back(
                    waypointProblem("waypoint-unreachable", *route, index,
                                    localise("{0} cannot reach waypoint {1} of {2}.", guard.name, index, route->name),
                                    localise("Move it within reach"), *nearest));
            }
        }
    }
    return problems;
}

} // namespace patrol
