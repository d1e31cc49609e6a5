#pragma once

#include "core/exchange/building/patrols/link_properties.h"
#include "core/exchange/building/patrols/route_drafts.h"

#include <map>
#include <span>
#include <vector>

// Routes that a map gives as one object for each waypoint.
namespace patrol {

/// Whether an object in the role of a route marks only one waypoint of it.
bool isWaypointMarker(const MapObject& object);

struct MarkedRoutes {
    /// Of each guard that lists several markers.
    std::map<const MapObject*, RouteDraft> listed;
    /// Of markers that point each at the next, and then of those on one layer that share a name, or a name but for a
    /// number: "east1", "east2".
    std::vector<RouteDraft> others;
};

/// The drafts point into both lists.
MarkedRoutes routesThrough(std::span<const AssignedObject* const> markers,
                           std::span<const AssignedObject* const> guards, const LinkProperties& links);

} // namespace patrol
