#pragma once

#include "core/base/random.h"
#include "core/geometry/rect.h"
#include "core/model/behaviour.h"
#include "core/model/route.h"
#include "core/model/vehicle.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What steering targets and traces call the player. No guard or vehicle may take this name.
constexpr std::string_view playerName = "player";

/// The player and the goal leave their names empty.
struct Player : Entity {
    Vec2 position;
    double speed = 100.0 / 3;
    double radius = 0.3;
    std::string route; ///< Walked until the run's first input. Empty for none.

    bool operator==(const Player&) const = default;
};

struct Goal : Entity {
    Vec2 position;
    double radius = 1;

    bool operator==(const Goal&) const = default;
};

enum class Blocks : std::uint8_t { Both, Movement, Sight };

/// Its name may be empty.
struct Wall : Entity {
    std::vector<Vec2> points;
    bool closed = true; ///< A solid polygon; otherwise a thin line.
    Blocks blocks = Blocks::Both;
    bool imported = false; ///< It came from the level's source map, so Reimport Walls replaces it.

    bool operator==(const Wall&) const = default;
};

/// A polygon that the designer means no guard ever to see into.
struct Zone : Entity {
    std::vector<Vec2> points;

    bool operator==(const Zone&) const = default;
};

/// It has a route, a position or both.
struct Guard : Entity {
    std::string route; ///< Empty for none.
    std::optional<Vec2> position;
    std::string behaviour = "classic";
    double speed = 5;
    std::optional<double> heading;
    int start = 0; ///< An index into its route's points.
    double delay = 0;
    bool reverse = false;

    bool operator==(const Guard&) const = default;
};

/// A picture under the canvas, to trace over.
struct Backdrop {
    std::string image; ///< A path: relative to the level's folder in a file, absolute in memory.
    Vec2 position;     ///< Of its top left corner.
    double scale = 1;  ///< Units a pixel.
    double opacity = 0.5;
    Extras extras;

    bool operator==(const Backdrop&) const = default;
};

/// The map that a level was imported from.
struct Source {
    std::string file;     ///< A path: relative to the level's folder in a file, absolute in memory.
    Json::Object options; ///< The choices made, in the importer's terms.
    Extras extras;

    bool operator==(const Source&) const = default;
};

/// Everything in a level but its entities.
struct LevelSettings {
    std::string name;
    Seed seed = 1;
    int tickRate = 60;
    Rect bounds{-50, -50, 100, 100};
    Json::Object unknownInBounds;
    std::optional<Backdrop> backdrop;
    std::optional<Source> source;
    Extras extras;

    bool operator==(const LevelSettings&) const = default;
};

/// What the designer wrote: a plain value, as saved. Playing never changes it.
struct Level : LevelSettings {
    std::optional<Player> player;
    std::optional<Goal> goal;
    std::vector<Wall> walls;
    std::vector<Zone> zones;
    std::vector<Route> routes;
    std::vector<Behaviour> behaviours; ///< Its own. Guards may also name a built-in one.
    std::vector<Guard> guards;
    std::vector<Vehicle> vehicles;

    bool operator==(const Level&) const = default;
};

/// Calls `visit` with each entity, as its own type, in the file's order.
template <typename SomeLevel, typename Visitor>
void forEachEntity(SomeLevel& level, const Visitor& visit)
{
    const auto visitAll = [&](auto& list) {
        for (auto& entity : list)
            visit(entity);
    };
    if (level.player)
        visit(*level.player);
    if (level.goal)
        visit(*level.goal);
    visitAll(level.walls);
    visitAll(level.zones);
    visitAll(level.routes);
    visitAll(level.behaviours);
    visitAll(level.guards);
    visitAll(level.vehicles);
}

/// Gives an id to each entity that has none, above every id in use and above `lastUsed`. Returns the highest.
EntityId assignIds(Level& level, EntityId lastUsed = noEntity);

} // namespace patrol
