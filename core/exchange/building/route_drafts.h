#pragma once

#include "core/exchange/building/cast_object.h"

#include <span>
#include <vector>

namespace patrol {

/// A route whose name is still the map's: maybe empty, maybe not unique.
struct RouteDraft {
    Route route;
    std::vector<CastObject> sources; ///< One line, or the markers of its waypoints.
};

/// The route along an object's path or outline.
RouteDraft routeAlong(const CastObject& line, const MapRemarks& remarks);

/// Whether an object in the role of a route marks only one waypoint of it.
bool isWaypointMarker(const MapObject& object);

/// Markers on one layer make one route for each name that they share but for a number: "east1", "east2".
std::vector<RouteDraft> routesThrough(std::span<const CastObject> sources);

} // namespace patrol
