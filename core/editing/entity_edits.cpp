#include "core/editing/entity_edits.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/editing/links/references.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/fields/fields.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"
#include "core/model/new_guards.h"

#include <limits>
#include <map>
#include <utility>

namespace patrol {

namespace {

template <typename T>
std::string numberedName(const Level& level, const std::string& stem)
{
    return NamePool::of(level, kindOf<T>().names).takeNumbered(stem);
}

Guard& addGuard(Level& level, const std::string& behaviour)
{
    const Behaviour* kind = findBehaviour(level, behaviour);
    const bool isCamera = kind && neverWalks(*kind);
    Guard guard;
    guard.name = numberedName<Guard>(level, isCamera ? "Camera" : "Patrol");
    guard.behaviour = behaviour;
    if (!isCamera)
        guard.speed = newGuardSpeed(level, behaviour);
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
void carryIdsOver(std::span<const T> from, std::span<T> to)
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

template <typename T>
bool needsName()
{
    const auto fields = fieldsOf<T>();
    const auto name = std::ranges::find(fields, "name", &FieldInfo::key);
    return name != fields.end() && name->required;
}

/// A file need not name a light, but one that lost its name would lose its switches.
bool mayBeUnnamed(const Level& level, EntityId id)
{
    bool may = false;
    forEachEntity(level, [&]<typename T>(const T& entity) {
        if (entity.id == id)
            may = !needsName<T>() && kindOf<T>().names != NameSpace::Agents;
    });
    return may;
}

} // namespace

void addPatrolRoute(Level& level, const std::vector<Vec2>& places, RouteMode mode, const std::string& behaviour)
{
    Route route;
    route.name = numberedName<Route>(level, "Route");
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
    // The player may have been placed first. With guards about, the level's pace is already set.
    if (level.walls.empty() && level.guards.empty() && level.player && level.player->speed == Player().speed)
        level.player->speed = indoorPlayerSpeed;
    level.walls.push_back({.points = std::move(points), .closed = closed, .blocks = blocks});
}

void addZone(Level& level, std::vector<Vec2> points, ZoneKind kind)
{
    level.zones.push_back({{.name = numberedName<Zone>(level, "Zone")}, std::move(points), kind});
}

void addItem(Level& level, Vec2 position)
{
    level.items.push_back({{.name = numberedName<Item>(level, "Item")}, position});
}

void addDoor(Level& level, Vec2 from, Vec2 to)
{
    level.doors.push_back({{.name = numberedName<Door>(level, "Door")}, {from, to}});
}

void addLight(Level& level, Vec2 position)
{
    level.lights.push_back({{.name = numberedName<Light>(level, "Light")}, position});
}

void addVehicle(Level& level, Vec2 position, Vec2 velocity)
{
    Vehicle vehicle{{.name = numberedName<Vehicle>(level, "Vehicle")}, position, velocity};
    vehicle.maxSpeed = std::clamp(std::ceil(length(velocity)), vehicle.maxSpeed, limits::coordinate);
    level.vehicles.push_back(std::move(vehicle));
}

void placePlayer(Level& level, Vec2 position)
{
    if (!level.player)
        level.player = level.walls.empty() ? Player() : Player{.speed = indoorPlayerSpeed};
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
    std::map<NameSpace, std::set<std::string>> goneNames;
    const auto removeIf = [&](const auto& kind, const auto& isDoomed) {
        kind.removeIf(level, [&](const auto& entity) {
            if (!isDoomed(entity))
                return false;
            goneNames[kind.names].insert(entity.name);
            return true;
        });
    };
    forEachKind(
        [&](const auto& kind) { removeIf(kind, [&](const Entity& entity) { return ids.contains(entity.id); }); });
    const NamePool routes(level.routes);
    removeIf(kindOf<Guard>(), [&](const Guard& guard) { return !guard.position && !routes.contains(guard.route); });

    dropDanglingReferences(level);
    for (const auto& gone : goneNames)
        dropLinks(level, gone.first, [&](const std::string& name) { return gone.second.contains(name); });
}

void replaceLevel(Level& level, Level version)
{
    forEachKind([&](const auto& kind) { carryIdsOver(kind.in(std::as_const(level)), kind.in(version)); });
    level = std::move(version);
}

std::optional<std::string> renameProblem(const Level& level, EntityId id, const std::string& name)
{
    const NameSpace names = nameSpaceOf(level, id);
    if (names == NameSpace::None)
        return localise("The player and the goal have no names.");
    if (findEntity(level, id)->name == name || (name.empty() && mayBeUnnamed(level, id)))
        return std::nullopt;
    if (name.empty())
        return localise("A name cannot be empty.");
    if (NamePool::of(level, names).contains(name))
        return localise("The name \"{0}\" is already in use.", name);
    return std::nullopt;
}

void renameEntity(Level& level, EntityId id, const std::string& name)
{
    if (renameProblem(level, id, name))
        return;
    forEachEntity(level, [&]<typename T>(T& entity) {
        if (entity.id == id)
            renameReferences(level, kindOf<T>().names, std::exchange(entity.name, name), name);
    });
}

} // namespace patrol
