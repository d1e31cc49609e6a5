#include "core/design/patrol_plans.h"

#include "core/design/cycle_mask.h"
#include "core/geometry/angle.h"
#include "core/geometry/segment.h"
#include "core/model/name_pool.h"
#include "core/simulation/routes/schedule.h"
#include "core/tuning/view_depth.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace patrol {
namespace {

constexpr std::array<double, 4> designedLaps{cycleSeconds / 4, cycleSeconds / 3, cycleSeconds / 2, cycleSeconds};

/// How often in a lap the guard comes to the waypoint.
int visitsTo(const Route& route, std::size_t index)
{
    return route.mode == RouteMode::PingPong && index > 0 && index + 1 < route.points.size() ? 2 : 1;
}

/// Chooses the lap, and waits in half seconds, that let the guard walk at nearest its usual speed.
bool fitLap(Route& route, double walkingSeconds, Random& random)
{
    constexpr double secondsPerTurn = 0.25;
    double looks = 0;
    double turns = 0;
    for (std::size_t index = 0; index < route.points.size(); ++index) {
        looks += visitsTo(route, index) * static_cast<double>(route.points[index].looks.size());
        turns += visitsTo(route, index) * secondsPerTurn;
    }
    double leastMisfit = 0.35;
    double chosenWait = 0;
    for (const double lap : designedLaps) {
        for (const double perLook : {1.0, 1.5, 2.0, 2.5, 3.0}) {
            const double left = lap - looks * perLook - turns;
            const double misfit =
                left > 0 ? std::abs(std::log(left / walkingSeconds)) + (perLook > 2 ? 0.1 : 0) + random.between(0, 0.1)
                         : 1;
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                chosenWait = perLook;
                route.lap = lap;
            }
        }
    }
    for (Waypoint& point : route.points)
        point.wait.least = point.wait.most = chosenWait * static_cast<double>(point.looks.size());
    return route.lap.has_value();
}

/// Starts the guard at the waypoint that it would come to next, once it has stood out the difference.
void setPhase(Level& level, double phase, double lap, const Stage& stage)
{
    Guard& guard = level.guards.back();
    const Stage rehearsed(std::make_shared<const Level>(level), stage.sharedTerrain());
    const std::vector<Visit> visits = scheduleOf(rehearsed, level.guards.size() - 1).visits;
    guard.delay = phase;
    for (std::size_t index = 1; index < visits.size(); ++index) {
        const double delay = visits[index].arrival - visits.front().arrival + phase - lap;
        if (delay > -0.05 && delay < guard.delay) {
            guard.delay = std::round(std::abs(delay) * 10) / 10;
            guard.start = static_cast<int>(visits[index].waypoint);
            guard.reverse = visits[index].waypoint > 0 && index >= level.routes.back().points.size();
        }
    }
    if (const auto& looks = level.routes.back().points[static_cast<std::size_t>(guard.start)].looks; !looks.empty())
        guard.heading = looks.front();
}

} // namespace

std::vector<Vec2> PatrolPlan::places() const
{
    if (!route)
        return {*guard.position};
    std::vector<Vec2> result;
    for (const Waypoint& point : route->points)
        result.push_back(point.at);
    if (route->mode == RouteMode::Loop)
        result.push_back(result.front());
    return result;
}

PatrolPlanner::PatrolPlanner(const Site& site, const LaneMap& map) : m_site(site), m_map(map)
{
    for (const Vec2 doorway : map.doorways)
        m_sights.emplace_back(doorway, 0.3);
    for (const Door& door : site.level().doors)
        m_sights.emplace_back(lerp(door.points.front(), door.points.back(), 0.5), 0.4);
    for (const Vec2 objective : site.objectives)
        m_sights.emplace_back(objective, 0.6);
}

double PatrolPlanner::longestLap() const
{
    return m_site.speed * cycleSeconds;
}

std::vector<PatrolPlanner::View> PatrolPlanner::viewsFrom(Vec2 eye, const Sight& sight, Random& random) const
{
    const Terrain& terrain = m_site.terrain();
    const double range = sight.range > 0 ? std::min(sight.range, m_site.scale) : m_site.scale;
    std::vector<View> views;
    for (int eighth = 0; eighth < 8; ++eighth) {
        const double heading = wrappedAngle(m_map.heading + 45 * eighth);
        const auto depthAt = [&](double turn) { return viewDepth(terrain, eye, heading + turn, range); };
        if (depthAt(0) < 1.25 * leastViewDepth)
            continue;
        double watched = 0;
        for (const auto& [place, worth] : m_sights) {
            const double away = distance(eye, place);
            if (away > m_site.step && away < range && dot(place - eye, directionOf(heading)) > 0.92 * away &&
                !terrain.sightWalls().separates(eye, place))
                watched = std::max(watched, worth);
        }
        const double openness = (2 * depthAt(0) + depthAt(-20) + depthAt(20)) / 4;
        views.push_back({heading, openness + watched + random.between(0, 0.35)});
    }
    std::ranges::stable_sort(views, std::greater(), &View::interest);
    return views;
}

/// A waypoint in mid leg, where the guard passes a doorway and looks through it.
void PatrolPlanner::addDoorwayStop(Route& route, Random& random) const
{
    const int lastLeg = static_cast<int>(route.points.size()) - (route.mode == RouteMode::Loop ? 1 : 2);
    const auto index = static_cast<std::size_t>(random.integer(0, lastLeg));
    const Segment leg{route.points[index].at, route.points[(index + 1) % route.points.size()].at};
    for (const Vec2 doorway : m_map.doorways) {
        const Vec2 foot = closestPoint(leg, doorway);
        const double away = distance(foot, doorway);
        if (away < m_site.step || away > m_site.scale / 2 ||
            std::min(distance(foot, leg.from), distance(foot, leg.to)) < 1.3 * m_site.standoff)
            continue;
        const double heading = std::round(angleOf(doorway - foot));
        if (viewDepth(m_site.terrain(), foot, heading, m_site.scale) < away / m_site.scale + 0.25)
            continue;
        const Vec2 along = normalised(leg.to - leg.from);
        const Vec2 stop = leg.from + along * (m_site.step * std::round(distance(leg.from, foot) / m_site.step));
        route.points.insert(route.points.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                            {.at = stop, .looks = {heading}});
        return;
    }
}

/// A beat pauses at both ends, and a loop at the two corners with most to see.
bool PatrolPlanner::chooseLooks(Route& route, Random& random) const
{
    std::vector<std::pair<std::size_t, std::vector<View>>> stops;
    for (std::size_t index = 0; index < route.points.size(); ++index) {
        if (visitsTo(route, index) > 1)
            continue;
        if (auto views = viewsFrom(route.points[index].at, m_site.walker.sight, random); !views.empty())
            stops.emplace_back(index, std::move(views));
    }
    std::ranges::stable_sort(stops, std::greater(), [](const auto& stop) { return stop.second.front().interest; });
    stops.resize(std::min<std::size_t>(stops.size(), 2));
    for (const auto& [index, views] : stops) {
        std::vector<double>& looks = route.points[index].looks;
        looks = {views.front().heading};
        const auto other = std::ranges::find_if(
            views, [&](const View& view) { return std::abs(wrappedAngle(view.heading - looks.front())) == 90; });
        if (other != views.end() && random.integer(0, 3) == 0)
            looks.push_back(other->heading);
    }
    return stops.size() == 2;
}

std::optional<PatrolPlan> PatrolPlanner::walker(const RouteShape& shape, Random& random) const
{
    Route route;
    route.mode = shape.isLoop ? RouteMode::Loop : RouteMode::PingPong;
    for (const Vec2 corner : shape.corners)
        route.points.push_back({.at = corner});
    if (!chooseLooks(route, random))
        return std::nullopt;
    if (shape.corners.size() != 4 || shape.isLoop)
        addDoorwayStop(route, random);
    if (!fitLap(route, shape.lapLength() / m_site.speed, random))
        return std::nullopt;

    PatrolPlan plan{.route = route, .lap = *route.lap, .merit = shape.merit};
    plan.guard.behaviour = m_site.walker.name;
    plan.guard.speed = m_site.speed;
    return plan;
}

std::optional<PatrolPlan> PatrolPlanner::camera(Vec2 place, Random& random) const
{
    const Terrain& terrain = m_site.terrain();
    const double range = std::min(m_site.camera.sight.range, m_site.scale);
    const auto isWallAt = [&](double heading) {
        return viewDepth(terrain, place, heading, m_site.walker.radius + m_site.step) < 1;
    };
    for (const View& view : viewsFrom(place, m_site.camera.sight, random)) {
        const bool isDiagonal = std::fmod(std::abs(view.heading - m_map.heading), 90) != 0;
        const bool isMounted =
            isDiagonal ? isWallAt(view.heading + 135) && isWallAt(view.heading - 135) : isWallAt(view.heading + 180);
        const double arc = isDiagonal ? 60 : 30 * random.integer(2, 4);
        const auto seesFarAt = [&](double turn) {
            return viewDepth(terrain, place, view.heading + turn, range) >= leastViewDepth;
        };
        if (!isMounted || !seesFarAt(arc / 2) || !seesFarAt(-arc / 2))
            continue;
        PatrolPlan plan{.lap = designedLaps[static_cast<std::size_t>(random.integer(0, 2))],
                        .merit = view.interest / 2 + (isDiagonal ? 0.3 : 0)};
        plan.guard.position = place;
        plan.guard.behaviour = m_site.camera.name;
        plan.guard.heading = view.heading;
        plan.guard.arc = arc;
        plan.guard.period = plan.lap;
        return plan;
    }
    return std::nullopt;
}

void addPlannedPatrol(Level& level, const PatrolPlan& plan, double phase, const Stage& stage)
{
    Guard guard = plan.guard;
    guard.name = NamePool::ofAgents(level).takeNumbered(plan.route ? "Patrol" : "Camera");
    guard.delay = plan.route ? 0 : phase;
    if (plan.route) {
        guard.route = NamePool(level.routes).takeNumbered("Route");
        level.routes.emplace_back(*plan.route).name = guard.route;
    }
    level.guards.push_back(std::move(guard));
    if (plan.route && phase > 0)
        setPhase(level, phase, plan.lap, stage);
}

} // namespace patrol
