#include "core/exchange/tiled/writing/tiled_layers.h"

#include "core/exchange/provenance.h"
#include "core/exchange/tiled/writing/layer_merge.h"
#include "core/exchange/tiled/writing/tmx_writer.h"
#include "core/formats/files/xml_text.h"
#include "core/formats/level/level_json.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// A power of two, so that coordinates come back exactly.
constexpr int exportedTileSide = 32;

Json::Array tiledPropertyList(const Json::Object& properties)
{
    Json::Array list;
    // Whole speeds and times are still to be edited as fractions.
    for (const JsonMember& property : properties)
        list.push_back(plainTiledProperty(property, property.key != "start" && property.key != "throws"));
    return list;
}

Json tiledObjectLayer(std::int64_t id, const char* name, const char* colour, const Json::Object& properties,
                      Json::Array objects)
{
    Json layer = Json::Object{{"id", id},
                              {"name", name},
                              {"type", "objectgroup"},
                              {"color", colour},
                              {"opacity", 1},
                              {"visible", true},
                              {"x", 0},
                              {"y", 0},
                              {"draworder", "topdown"},
                              {"properties", tiledPropertyList(properties)}};
    layer.set("objects", std::move(objects));
    return layer;
}

} // namespace

TiledLayers::ObjectName TiledLayers::ObjectNamer::next(const std::string& className, const std::string& name)
{
    const std::string written = fitForXml(name);
    return {className, written, m_counts[{className, written}]++};
}

TiledLayers::TiledLayers(const Level& level, const Projection& projection, std::int64_t firstObjectId,
                         ObjectIds keptIds, PropertyTypes types)
    : m_level(level), m_projection(projection), m_nextId(firstObjectId), m_keptIds(std::move(keptIds)),
      m_types(std::move(types))
{
}

Json::Array TiledLayers::propertyList(const std::string& objectName, const own::Properties& properties) const
{
    Json::Array list = tiledPropertyList(properties.fields);
    Json::Object packed = properties.packed;
    for (const JsonMember& property : properties.game) {
        const Json& value = property.value;
        if (Json typed = m_types.typed(objectName, property); !typed.isNull())
            list.push_back(std::move(typed));
        else if (value.isBool() || value.isString() || (value.isNumber() && value.longNumber() == nullptr))
            list.push_back(plainTiledProperty(property));
        else
            packed.push_back(property);
    }
    if (!packed.empty())
        list.push_back(plainTiledProperty({own::packedProperties, own::jsonForXml(packed)}));
    return list;
}

Json TiledLayers::object(const char* type, const std::string& name, Vec2 at, const own::Properties& properties)
{
    const auto kept = m_keptIds.find(m_namer.next(type, name));
    const std::int64_t id = kept == m_keptIds.end() ? m_nextId++ : kept->second;
    const Vec2 pixels = m_projection.toMapPixels(at);
    return Json::Object{{"id", id},        {"name", name},
                        {"type", type},    {"x", pixels.x},
                        {"y", pixels.y},   {"width", 0},
                        {"height", 0},     {"rotation", 0},
                        {"visible", true}, {"properties", propertyList(name, properties)}};
}

Json TiledLayers::point(const char* type, const std::string& name, Vec2 at, const own::Properties& properties,
                        const std::string& route)
{
    Json made = object(type, name, at, properties);
    if (const auto found = m_routeIds.find(route); found != m_routeIds.end()) {
        Json::Array list = made["properties"].items();
        list.emplace_back(Json::Object{{"name", own::route}, {"type", "object"}, {"value", found->second}});
        made.set("properties", std::move(list));
    }
    made.set("point", true);
    return made;
}

Json TiledLayers::line(const char* type, const std::string& name, const std::vector<Vec2>& points, bool closed,
                       const own::Properties& properties)
{
    // Tiled puts a line's origin on its first point. So do we, unless going there and back would round a coordinate.
    const Vec2 first = points.front();
    const bool isExact = std::ranges::all_of(points, [first](Vec2 at) { return first + (at - first) == at; });
    const Vec2 origin = isExact ? first : Vec2{};

    Json::Array list;
    for (const Vec2 at : points) {
        const Vec2 pixels = m_projection.toMapPixels(at - origin);
        list.emplace_back(Json::Object{{"x", pixels.x}, {"y", pixels.y}});
    }
    Json made = object(type, name, origin, properties);
    made.set(closed ? "polygon" : "polyline", std::move(list));
    return made;
}

Json TiledLayers::walls(std::int64_t layerId)
{
    Json::Array objects;
    for (const Wall& wall : m_level.walls)
        objects.push_back(line("Wall", wall.name, wall.points, wall.closed, own::propertiesOf(wall)));
    return tiledObjectLayer(layerId, "Walls", "#8b8d98", {{own::marker, own::walls}}, std::move(objects));
}

Json TiledLayers::patrols(std::int64_t layerId, bool supersedes, bool withZones)
{
    Json::Array objects;
    std::map<std::string_view, const Route*> routes;
    for (const Route& route : m_level.routes) {
        std::vector<Vec2> points;
        for (const Waypoint& waypoint : route.points)
            points.push_back(waypoint.at);
        routes[route.name] = &route;
        const bool closed = route.mode == RouteMode::Loop || route.mode == RouteMode::Random;
        objects.push_back(line(own::routeClass, route.name, points, closed, own::propertiesOf(route)));
        m_routeIds[route.name] = objects.back()["id"];
    }
    for (const Guard& guard : m_level.guards) {
        own::Properties properties = own::propertiesOf(guard);
        if (!guard.position)
            properties.fields.push_back({own::placeless, true});
        const Vec2 at = guard.position ? *guard.position
                                       : routes.at(guard.route)->points.at(static_cast<std::size_t>(guard.start)).at;
        objects.push_back(point(own::guardClass, guard.name, at, properties, guard.route));
    }
    for (const Item& item : m_level.items)
        objects.push_back(point(own::itemClass, item.name, item.position, own::propertiesOf(item), {}));
    for (const Door& door : m_level.doors)
        objects.push_back(line(own::doorClass, door.name, door.points, false, own::propertiesOf(door)));
    for (const Light& light : m_level.lights)
        objects.push_back(point(own::lightClass, light.name, light.position, own::propertiesOf(light), {}));
    for (const Zone& zone : m_level.zones) {
        if (withZones && zone.kind != ZoneKind::Safe)
            objects.push_back(line(own::zoneClass, zone.name, zone.points, true, own::propertiesOf(zone)));
    }

    Json::Object properties{{own::marker, own::patrols}, {own::unit, m_projection.unit()}};
    if (const Json file = levelToJson({.behaviours = m_level.behaviours, .guards = m_level.guards});
        !file["behaviours"].items().empty())
        properties.push_back({own::behaviours, own::jsonForXml(file["behaviours"])});
    if (supersedes)
        properties.push_back({own::supersedes, true});
    if (const Vec2 shift = supersedes && m_level.source ? optionsOf(*m_level.source).offset : Vec2{}; shift != Vec2{})
        properties.push_back({own::shifted, own::jsonForXml(Json::Array{shift.x, shift.y})});
    Json layer = tiledObjectLayer(layerId, "Patrols", "#e5484d", properties, std::move(objects));
    recordWrittenObjects(layer);
    return layer;
}

Json TiledLayers::places(std::int64_t layerId)
{
    Json::Array objects;
    if (const auto& player = m_level.player)
        objects.push_back(point("Player", "player", player->position, own::propertiesOf(*player), player->route));
    if (const auto& goal = m_level.goal)
        objects.push_back(point("Goal", "goal", goal->position, own::propertiesOf(*goal), {}));
    for (const Zone& zone : m_level.zones)
        objects.push_back(line(own::zoneClass, zone.name, zone.points, true, own::propertiesOf(zone)));

    Level rest{.vehicles = m_level.vehicles};
    static_cast<LevelSettings&>(rest) = m_level;
    // These are paths on this machine.
    rest.source.reset();
    rest.backdrop.reset();
    Json file = levelToJson(rest);
    for (const char* key : {"walls", "routes", "behaviours", "guards"})
        file.remove(key);
    return tiledObjectLayer(layerId, "Places", "#30a46c",
                            {{own::marker, own::places}, {own::rest, own::jsonForXml(file)}}, std::move(objects));
}

Json tiledMapOf(const Level& level)
{
    const Projection projection(exportedTileSide);
    TiledLayers writer(level, projection, 1);
    Json::Array layers;
    recordWrittenObjects(layers.emplace_back(writer.walls(1)));
    layers.push_back(writer.patrols(2, false, false));
    recordWrittenObjects(layers.emplace_back(writer.places(3)));

    // Only an infinite map reaches left of and above its origin.
    Json map = Json::Object{{"type", "map"},
                            {"version", "1.8"},
                            {"orientation", "orthogonal"},
                            {"renderorder", "right-down"},
                            {"width", std::ceil(level.bounds.width)},
                            {"height", std::ceil(level.bounds.height)},
                            {"tilewidth", exportedTileSide},
                            {"tileheight", exportedTileSide},
                            {"infinite", level.bounds.least() != Vec2{}},
                            {"nextlayerid", layers.size() + 1},
                            {"nextobjectid", writer.nextObjectId()},
                            {"tilesets", Json::Array{}}};
    map.set("layers", std::move(layers));
    return map;
}

} // namespace patrol
