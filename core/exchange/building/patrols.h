#pragma once

#include "core/exchange/building/assigned_object.h"

#include <optional>
#include <vector>

namespace patrol {

struct PatrolObjects {
    std::vector<AssignedObject> routes;
    std::vector<AssignedObject> guards;
    std::optional<AssignedObject> player; ///< It is in the level already, but may walk a route.
};

/// Adds the routes and the guards, linked and with unique names. The level's behaviours must be there already.
void addPatrols(Level& level, const PatrolObjects& assigned, const MapRemarks& remarks);

} // namespace patrol
