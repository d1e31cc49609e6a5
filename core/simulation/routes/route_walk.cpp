#include "core/simulation/routes/route_walk.h"

#include "core/model/lookup.h"
#include "core/simulation/guards/guard_factory.h"

namespace patrol {

namespace {

/// Walks a guard until it has left `stops` waypoints, or finished its route. Returns the seconds that this took.
std::optional<double> timeStops(GuardState& guard, std::size_t stops)
{
    constexpr int mostWalkingTicks = 500'000;
    constexpr TickCount longestPause = 1000; // Long enough to turn and brake as in the whole wait.
    const Locomotion& locomotion = guard.plan->locomotion;
    const double speed = guard.pace();
    RouteFollower& routeFollower = guard.routeFollower;

    double seconds = 0;
    for (int ticks = 0; ticks < mostWalkingTicks; ++ticks) {
        const RouteCursor target = routeFollower.cursor();
        const bool wasWaiting = routeFollower.waitLeft() > 0;
        routeFollower.step(guard.walker, locomotion, speed, guard.random);
        routeFollower.shortenWait(longestPause);
        seconds += wasWaiting ? 0 : locomotion.dt;
        if (routeFollower.cursor() == target && !routeFollower.finished())
            continue;
        const Wait& wait = routeFollower.route()->stop(target.index).wait;
        seconds += (wait.least + wait.most) / 2;
        if (--stops == 0 || routeFollower.finished())
            return seconds;
    }
    return std::nullopt;
}

} // namespace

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

std::optional<double> lapSeconds(const Stage& stage, std::size_t guardIndex)
{
    GuardState guard = startingGuard(stage, guardIndex, stage.level().seed);
    const RoutePlan* route = guard.routeFollower.route();
    if (!route || route->size() < 2 || route->mode() == RouteMode::Random || guard.pace() <= 0)
        return std::nullopt;
    if (route->mode() == RouteMode::Once)
        return timeStops(guard, route->size());

    // The first lap starts from rest and perhaps off the route, so the second is the one timed.
    const std::size_t stops = route->mode() == RouteMode::PingPong ? 2 * (route->size() - 1) : route->size();
    return timeStops(guard, stops + 1) ? timeStops(guard, stops) : std::nullopt;
}

} // namespace patrol
