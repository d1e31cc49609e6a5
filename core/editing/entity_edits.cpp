#include "core/editing/entity_edits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/editing/references.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

#include <limits>
#include <map>

namespace patrol {

namespace {

/// The file's default speeds suit an open field, and would cross a room in a blink.
constexpr double indoorSpeed = 5;

/// A new guard is like the latest one of its kind, so that a level's pace need be set only once.
Guard& addGuard(Level& level, const std::string& behaviour)
{
    Guard guard;
    guard.name = NamePool::ofAgents(level).takeNumbered("Patrol");
    guard.behaviour = behaviour;
    if (!level.walls.empty())
        guard.speed = indoorSpeed / 2;
    if (level.player && level.player->speed > 0)
        guard.speed = std::min(guard.speed, level.player->speed / 2);
    for (const Guard& other : level.guards) {
        if (other.behaviour == behaviour)
            guard.speed = other.speed;
    }
    return level.guards.emplace_back(std::move(guard));
}

int emptiestWaypoint(const Level& level, const Route& route)
{
    const auto count = static_cast<int>(route.points.size());
    std::vector<int> room(route.points.size(), std::numeric_limits<int>::max());
    for (const Guard& guard : level.guards) {
        for (int i = 0; i < count && guard.route == route.name; ++i) {
            const int apart = std::abs(i - guard.start);
            int& steps = room[static_cast<std::size_t>(i)];
            steps = std::min(steps, route.mode == RouteMode::Loop ? std::min(apart, count - apart) : apart);
        }
    }
    return static_cast<int>(std::ranges::max_element(room) - room.begin());
}

template <typename T>
void carryIdsOver(const std::vector<T>& from, std::vector<T>& to)
{
    // Unnamed walls pair off in order.
    std::multimap<std::string_view, EntityId> ids;
    for (const T& entity : from)
        ids.emplace(entity.name, entity.id);
    for (T& entity : to) {
        const auto found = ids.lower_bound(entity.name);
        entity.id = found != ids.end() && found->first == entity.name ? ids.extract(found).mapped() : noEntity;
    }
}

bool nameIsTaken(const Level& level, EntityId id, const std::string& name)
{
    if (findById(level.walls, id))
        return findByName(level.walls, name) != nullptr;
    if (findById(level.zones, id))
        return findByName(level.zones, name) != nullptr;
    if (findById(level.routes, id))
        return findByName(level.routes, name) != nullptr;
    if (findById(level.behaviours, id))
        return findBehaviour(level, name) != nullptr;
    return NamePool::ofAgents(level).contains(name);
}

} // namespace

void addPatrolRoute(Level& level, const std::vector<Vec2>& places, RouteMode mode, const std::string& behaviour)
{
    Route route;
    route.name = NamePool(level.routes).takeNumbered("Route");
    route.mode = mode;
    for (const Vec2 place : places)
        route.points.push_back({place});
    addGuard(level, behaviour).route = route.name;
    level.routes.push_back(std::move(route));
}

void addGuardToRoute(Level& level, const std::string& route, const std::string& behaviour)
{
    if (const Route* walked = findByName(level.routes, route)) {
        const int start = emptiestWaypoint(level, *walked);
        // A copy, since the argument may belong to a guard that adding another moves.
        Guard& guard = addGuard(level, std::string(behaviour));
        guard.route = walked->name;
        guard.start = start;
    }
}

void addStandingGuard(Level& level, Vec2 post, double heading, const std::string& behaviour)
{
    Guard& guard = addGuard(level, behaviour);
    guard.position = post;
    guard.heading = heading;
}

void addWall(Level& level, std::vector<Vec2> points, bool closed, Blocks blocks)
{
    level.walls.push_back({.points = std::move(points), .closed = closed, .blocks = blocks});
}

void addZone(Level& level, std::vector<Vec2> points)
{
    level.zones.push_back({{.name = NamePool(level.zones).takeNumbered("Zone")}, std::move(points)});
}

void addVehicle(Level& level, Vec2 position, Vec2 velocity)
{
    Vehicle vehicle{{.name = NamePool::ofAgents(level).takeNumbered("Vehicle")}, position, velocity};
    vehicle.maxSpeed = std::clamp(std::ceil(length(velocity)), vehicle.maxSpeed, limits::coordinate);
    level.vehicles.push_back(std::move(vehicle));
}

void placePlayer(Level& level, Vec2 position)
{
    if (!level.player)
        level.player = level.walls.empty() ? Player() : Player{.speed = indoorSpeed};
    level.player->position = position;
}

void placeGoal(Level& level, Vec2 position)
{
    if (!level.goal)
        level.goal.emplace();
    level.goal->position = position;
}

Vec2 startOf(const Guard& guard, const Route* route)
{
    if (guard.position || !route)
        return guard.position.value_or(Vec2{});
    return route->points[std::min(static_cast<std::size_t>(guard.start), route->points.size() - 1)].at;
}

Behaviour* ownBehaviour(Level& level, const std::string& name)
{
    if (Behaviour* own = findByName(level.behaviours, name))
        return own;
    const Behaviour* builtIn = findBuiltInBehaviour(name);
    return builtIn ? &level.behaviours.emplace_back(*builtIn) : nullptr;
}

void removeEntities(Level& level, const std::set<EntityId>& ids)
{
    const auto isDoomed = [&](const Entity& entity) { return ids.contains(entity.id); };
    if (level.player && isDoomed(*level.player))
        level.player.reset();
    if (level.goal && isDoomed(*level.goal))
        level.goal.reset();
    std::erase_if(level.walls, isDoomed);
    std::erase_if(level.zones, isDoomed);
    std::erase_if(level.routes, isDoomed);
    std::erase_if(level.behaviours, isDoomed);
    std::erase_if(level.vehicles, isDoomed);

    const NamePool routes(level.routes);
    std::erase_if(level.guards, [&](const Guard& guard) {
        return isDoomed(guard) || (!guard.position && !routes.contains(guard.route));
    });
    dropDanglingReferences(level);
}

void replaceLevel(Level& level, Level version)
{
    if (version.player)
        version.player->id = level.player ? level.player->id : noEntity;
    if (version.goal)
        version.goal->id = level.goal ? level.goal->id : noEntity;
    carryIdsOver(level.walls, version.walls);
    carryIdsOver(level.zones, version.zones);
    carryIdsOver(level.routes, version.routes);
    carryIdsOver(level.behaviours, version.behaviours);
    carryIdsOver(level.guards, version.guards);
    carryIdsOver(level.vehicles, version.vehicles);
    level = std::move(version);
}

std::optional<std::string> renameProblem(const Level& level, EntityId id, const std::string& name)
{
    const Entity* entity = findEntity(level, id);
    if (!entity || (level.player && level.player->id == id) || (level.goal && level.goal->id == id))
        return localise("The player and the goal have no names.");
    if (entity->name == name || (name.empty() && findById(level.walls, id)))
        return std::nullopt;
    if (name.empty())
        return localise("A name cannot be empty.");
    if (nameIsTaken(level, id, name))
        return localise("The name \"{0}\" is already in use.", name);
    return std::nullopt;
}

void renameEntity(Level& level, EntityId id, const std::string& name)
{
    if (renameProblem(level, id, name))
        return;
    const std::string oldName = findEntity(level, id)->name;
    const auto follow = [&](std::string& reference) {
        if (reference == oldName)
            reference = name;
    };
    if (findById(level.routes, id))
        forEachRouteReference(level, follow);
    else if (findById(level.behaviours, id))
        forEachBehaviourReference(level, follow);
    else if (findById(level.guards, id) || findById(level.vehicles, id))
        forEachAgentReference(level, follow);

    forEachEntity(level, [&](Entity& entity) {
        if (entity.id == id)
            entity.name = name;
    });
}

} // namespace patrol
