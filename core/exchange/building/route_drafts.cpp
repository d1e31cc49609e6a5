#include "core/exchange/building/route_drafts.h"

#include <span>

namespace patrol {

RouteDraft routeAlong(const AssignedObject& line, const MapRemarks& remarks)
{
    const MapObject& object = *line.object;
    Route route = object.path ? object.path->route : Route{};
    if (!object.path) {
        std::span<const Vec2> points = object.shape.points;
        const bool endsAtStart = !line.isOwn && points.size() > 2 && distance(points.front(), points.back()) < 1e-3;
        route.mode = object.shape.kind == ShapeKind::Polyline && !endsAtStart ? RouteMode::PingPong : RouteMode::Loop;
        for (const Vec2 point : points.first(points.size() - (endsAtStart ? 1 : 0)))
            route.points.push_back({.at = point});
    }
    route.name = object.name;
    takeProperties(route, line, remarks);
    return {std::move(route), {line}};
}

} // namespace patrol
