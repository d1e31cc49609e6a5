#pragma once

#include "core/model/level.h"
#include "core/navigation/mesh/exact_point.h"

#include <span>

namespace patrol {

/// How far a walker's centre keeps from the walls.
struct Clearance {
    double distance = 0;
    /// Round a corner the floor follows tangents of the true arc, with at most this many degrees between them.
    double degreesPerTangent = 90;
};

/// The bounds less the grown movement walls, in grains. A place is on the floor if an odd number of these hold it.
std::vector<Outline> floorPlan(std::span<const Wall> walls, const Rect& bounds, const Clearance& clearance,
                               double grain);

} // namespace patrol
