#include "core/exchange/tiled/tiled_parts.h"

#include "core/exchange/scanning.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// An ellipse, or a capsule: four quarters with these radii, one in each corner of the box.
std::vector<Vec2> roundedOutline(Vec2 size, Vec2 radii)
{
    constexpr int stepsPerQuarter = 6;
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                          quarter < 2 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= stepsPerQuarter; ++step) {
            const Vec2 way = directionOf(90.0 * quarter + 90.0 * step / stepsPerQuarter);
            const Vec2 point = centre + Vec2{way.x * radii.x, way.y * radii.y};
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return points;
}

Json tiledValueOf(const Json& property)
{
    if (property["type"].text() != "list")
        return property["value"];
    Json::Array items;
    for (const Json& item : property["value"].items())
        items.push_back(tiledValueOf(item));
    return items;
}

void addReferences(std::vector<ObjectReference>& references, const std::string& name, const Json& property)
{
    if (property["type"].text() == "object")
        references.push_back({name, scalarText(property["value"])});
    for (const Json& item : property["value"].items())
        addReferences(references, name, item);
    for (const Json& member : property["properties"].items())
        addReferences(references, member["name"].text(), member);
}

} // namespace

std::uint32_t tiledIdFrom(double number)
{
    return std::abs(number) < 4294967296.0 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number)) : 0;
}

const std::string& tiledClassOf(const Json& source)
{
    return source["class"].text().empty() ? source["type"].text() : source["class"].text();
}

Json::Object tiledPropertiesOf(const Json& source, std::vector<ObjectReference>* references)
{
    const Json& given = source["properties"];
    Json::Object properties = given.members();
    for (const Json& property : given.items()) {
        properties.push_back({property["name"].text(), tiledValueOf(property)});
        if (references != nullptr)
            addReferences(*references, property["name"].text(), property);
    }
    return withInherited({}, properties);
}

Shape tiledOutlineOf(const Json& object)
{
    const bool isPolygon = !object["polygon"].items().empty();
    Shape line{isPolygon ? ShapeKind::Polygon : ShapeKind::Polyline};
    for (const Json& point : object[isPolygon ? "polygon" : "polyline"].items())
        line.points.push_back({point["x"].number(), point["y"].number()});
    if (!line.points.empty())
        return line;

    const Vec2 size{object["width"].number(), object["height"].number()};
    if (object["point"].flag() || size == Vec2{})
        return {ShapeKind::Point, {Vec2{}}};
    if (size.x == 0 || size.y == 0)
        return {ShapeKind::Area, {Vec2{}, size}};
    if (object["ellipse"].flag())
        return {ShapeKind::Area, roundedOutline(size, size / 2)};
    if (object["capsule"].flag())
        return {ShapeKind::Area, roundedOutline(size, Vec2{1, 1} * (std::min(size.x, size.y) / 2))};
    return Shape::of({0, 0, size.x, size.y});
}

} // namespace patrol
