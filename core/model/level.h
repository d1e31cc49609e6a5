#pragma once

#include "core/base/random.h"
#include "core/geometry/rect.h"
#include "core/model/behaviour.h"
#include "core/model/entity_kind.h"
#include "core/model/mission.h"
#include "core/model/route.h"
#include "core/model/vehicle.h"
#include "core/model/wall.h"

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace patrol {

/// What steering targets and traces call the player. No guard, vehicle or light may take this name.
constexpr std::string_view playerName = "player";

/// The player and the goal leave their names empty.
struct Player : Entity {
    Vec2 position;
    double speed = 100.0 / 3;
    double radius = 0.3;
    std::string route; ///< Walked until the run's first input. Empty for none.
    int throws = 0;
    double throwRange = 8;
    double throwNoise = 6; ///< The range of the noise that a throw makes.

    bool operator==(const Player&) const = default;
};

struct Goal : Entity {
    Vec2 position;
    double radius = 1;

    bool operator==(const Goal&) const = default;
};

enum class ZoneKind : std::uint8_t {
    Safe,  ///< The designer means no guard ever to see into it. Only the checks care.
    Dark,  ///< Guards see less far into it, where no light falls.
    Cover, ///< Only near sight sees a player in it.
    Noisy, ///< Any movement in it can be heard.
    Room,  ///< Only a name on the map.
};

constexpr bool affectsRun(ZoneKind kind)
{
    return kind != ZoneKind::Safe && kind != ZoneKind::Room;
}

struct Zone : Entity {
    std::vector<Vec2> points;
    ZoneKind kind = ZoneKind::Safe;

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
    // These override those of its behaviour's sweeps.
    std::optional<double> arc;
    std::optional<double> period;
    SightOverride sight;
    HearingOverride hearing;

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
    std::vector<Item> items;
    std::vector<Door> doors;
    std::vector<Light> lights;

    bool operator==(const Level&) const = default;
};

/// The one list of the kinds of entity, in the file's order.
inline constexpr std::tuple entityKinds{
    EntityKind{&Level::player, "player", NameSpace::None, 1},
    EntityKind{&Level::goal, "goal", NameSpace::None, 1},
    EntityKind{&Level::walls, "walls", NameSpace::Walls, 1},
    EntityKind{&Level::zones, "zones", NameSpace::Zones, 1},
    EntityKind{&Level::routes, "routes", NameSpace::Routes, 1},
    EntityKind{&Level::behaviours, "behaviours", NameSpace::Behaviours, 1},
    EntityKind{&Level::guards, "guards", NameSpace::Agents, 1},
    EntityKind{&Level::vehicles, "vehicles", NameSpace::Agents, 1},
    EntityKind{&Level::items, "items", NameSpace::Items, 2},
    EntityKind{&Level::doors, "doors", NameSpace::Doors, 2},
    EntityKind{&Level::lights, "lights", NameSpace::Agents, 2},
};

/// The type of the entities of a row of entityKinds.
template <typename Kind>
using EntityOf = typename std::remove_cvref_t<Kind>::Type;

template <typename Visitor>
constexpr void forEachKind(const Visitor& visit)
{
    std::apply([&](const auto&... kinds) { (visit(kinds), ...); }, entityKinds);
}

/// The row of entityKinds for entities of type T.
template <typename T, std::size_t Row = 0>
constexpr const auto& kindOf()
{
    if constexpr (std::is_same_v<EntityOf<decltype(std::get<Row>(entityKinds))>, std::remove_cvref_t<T>>)
        return std::get<Row>(entityKinds);
    else
        return kindOf<T, Row + 1>();
}

/// Calls `visit` with each entity, as its own type, in the file's order.
template <typename SomeLevel, typename Visitor>
void forEachEntity(SomeLevel& level, const Visitor& visit)
{
    forEachKind([&](const auto& kind) {
        for (auto& entity : kind.in(level))
            visit(entity);
    });
}

/// Gives an id to each entity that has none, above every id in use and above `lastUsed`. Returns the highest.
EntityId assignIds(Level& level, EntityId lastUsed = noEntity);

} // namespace patrol
