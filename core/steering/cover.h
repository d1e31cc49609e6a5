#pragma once

#include "core/geometry/rect.h"
#include "core/steering/desire.h"

#include <optional>

namespace patrol {
class WallIndex;
}

// The steering behaviours that go by walls.
namespace patrol::steering {

/// Feels ahead and to both sides, and turns along and away from the walls there. Nothing if the way is clear.
std::optional<Desire> avoid(const SteeringAgent& agent, const WallIndex& walls, double feelerLength);

/// The nearest place that lies `depth` behind a wall, as the threat sees it, and has room for a vehicle.
std::optional<Vec2> hidingPlace(const SteeringAgent& agent, Vec2 threat, double depth, const WallIndex& sightWalls,
                                const WallIndex& movementWalls, const Rect& bounds);

} // namespace patrol::steering
