#pragma once

#include "core/model/level.h"

#include <concepts>
#include <vector>

// Walls, zones, doors and routes are all shapes: lists of points that are edited alike.
namespace patrol {

template <typename T>
concept EditableShape = requires(T shape) { shape.points; };

// One name for a point's place, whether or not the point is a waypoint.
template <typename Point>
constexpr auto& placeOf(Point& point)
{
    if constexpr (requires { point.at; })
        return point.at;
    else
        return point;
}

constexpr bool isClosed(const Wall& wall)
{
    return wall.closed;
}

constexpr bool isClosed(const Zone& /*zone*/)
{
    return true;
}

constexpr bool isClosed(const Door& /*door*/)
{
    return false;
}

constexpr bool isClosed(const Route& route)
{
    return route.mode == RouteMode::Loop || route.mode == RouteMode::Random;
}

/// A thin wall that ends on its first point. Its two ends are edited as one corner.
template <EditableShape T>
bool isRoom(const T& shape)
{
    if constexpr (std::same_as<T, Wall>)
        return !shape.closed && shape.points.size() > 3 && shape.points.front() == shape.points.back();
    else
        return false;
}

template <EditableShape T>
constexpr std::size_t fewestPoints(const T& shape)
{
    if constexpr (std::same_as<T, Route>)
        return 1;
    else
        return isClosed(shape) ? 3 : 2;
}

/// Segment `i` runs from point `i` to the next, or back to the first.
template <EditableShape T>
std::size_t segmentCount(const T& shape)
{
    const std::size_t count = shape.points.size();
    return isClosed(shape) && count > 2 ? count : std::max<std::size_t>(count, 1) - 1;
}

template <EditableShape T>
std::vector<Vec2> placesOf(const T& shape)
{
    std::vector<Vec2> places;
    places.reserve(shape.points.size());
    for (const auto& point : shape.points)
        places.push_back(placeOf(point));
    return places;
}

template <EditableShape T>
Rect boundsOf(const T& shape)
{
    if constexpr (std::same_as<T, Route>)
        return Rect::around(placesOf(shape));
    else
        return Rect::around(shape.points);
}

template <typename SomeLevel, typename Visitor>
void forEachShape(SomeLevel& level, const Visitor& visit)
{
    forEachEntity(level, [&]<typename T>(T& entity) {
        if constexpr (EditableShape<T>)
            visit(entity);
    });
}

/// Calls `visit` with the shape that has this id, if there is one. It must not add or remove entities.
template <typename SomeLevel, typename Visitor>
void withShape(SomeLevel& level, EntityId id, const Visitor& visit)
{
    forEachShape(level, [&](auto& shape) {
        if (shape.id == id)
            visit(shape);
    });
}

} // namespace patrol
