#pragma once

#include "core/editing/selection.h"

#include <optional>
#include <string>
#include <vector>

// Edits are functions of a Level, and each leaves it valid. What they add has no id yet.
namespace patrol {

/// Adds the route with a guard to walk it.
void addPatrolRoute(Level& level, const std::vector<Vec2>& places, RouteMode mode, const std::string& behaviour);
/// Adds another guard to a route, on the waypoint furthest from those where the others start.
void addGuardToRoute(Level& level, const std::string& route, const std::string& behaviour);
void addStandingGuard(Level& level, Vec2 post, double heading, const std::string& behaviour);
void addWall(Level& level, std::vector<Vec2> points, bool closed, Blocks blocks);
void addZone(Level& level, std::vector<Vec2> points, ZoneKind kind = ZoneKind::Safe);
void addItem(Level& level, Vec2 position);
void addDoor(Level& level, Vec2 from, Vec2 to);
void addLight(Level& level, Vec2 position);
void addVehicle(Level& level, Vec2 position, Vec2 velocity);
/// Moves the player, or adds one.
void placePlayer(Level& level, Vec2 position);
void placeGoal(Level& level, Vec2 position);

/// Where the guard stands at tick 0, before walls have their say.
Vec2 startOf(const Guard& guard, const Route* route);

/// The level's own definition, which is copied from the built-in one if need be. Null for an unknown name.
Behaviour* ownBehaviour(Level& level, const std::string& name);

/// Guards who have no place but on a removed route go with it. Other references to what is removed are cleared.
void removeEntities(Level& level, const std::set<EntityId>& ids);

/// Replaces the level with another version of it. Entities that kept their names keep their ids.
void replaceLevel(Level& level, Level version);

/// Why the entity cannot take this name, if it cannot.
std::optional<std::string> renameProblem(const Level& level, EntityId id, const std::string& name);
/// Every reference follows. Does nothing if there is a renameProblem().
void renameEntity(Level& level, EntityId id, const std::string& name);

} // namespace patrol
