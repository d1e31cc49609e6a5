#pragma once

#include "core/exchange/building/cast_object.h"

#include <optional>
#include <vector>

namespace patrol {

struct PatrolCast {
    std::vector<CastObject> routes;
    std::vector<CastObject> guards;
    std::optional<CastObject> player; ///< It is in the level already, but may walk a route.
};

/// Adds the routes and the guards, linked and with unique names. The level's behaviours must be there already.
void addPatrols(Level& level, const PatrolCast& cast, const MapRemarks& remarks);

} // namespace patrol
