#pragma once

#include "core/exchange/building/assigned_object.h"

#include <vector>

namespace patrol {

/// A route whose name is still the map's: maybe empty, maybe not unique.
struct RouteDraft {
    Route route;
    std::vector<AssignedObject> sources; ///< One line, or the markers of its waypoints.
};

/// The route along an object's path or outline.
RouteDraft routeAlong(const AssignedObject& line, const MapRemarks& remarks);

} // namespace patrol
