#pragma once

#include "core/geometry/segment.h"
#include "core/model/level.h"

#include <array>
#include <optional>
#include <vector>

namespace patrol {

/// A rectangular gap, square to the wall that it is cut in.
struct Doorway {
    Segment sill; ///< From jamb to jamb, along one face.
    Vec2 depth;   ///< From there to the other face. Zero in a thin wall.
    std::vector<EntityId> walls;

    std::array<Vec2, 4> corners() const { return {sill.from, sill.to, sill.to + depth, sill.from + depth}; }
};

/// The doorway that a stroke means. One along a wall is as wide as the stroke is long. One across a wall, or of no
/// length, has the usual width, and goes through every wall that it crosses. A wall is met within `reach`, and the
/// jambs lie whole steps from its corner unless `step` is 0. Hidden and locked walls are left out.
std::optional<Doorway> findDoorway(const Level& level, const Segment& stroke, double reach, double step);

/// A wall that falls apart keeps its id and name on its first piece. A solid one that would be left with a hole in it,
/// which no outline can describe, stays whole.
void cutDoorway(Level& level, const Doorway& doorway);

} // namespace patrol
