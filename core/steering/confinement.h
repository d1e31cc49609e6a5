#pragma once

#include "core/geometry/rect.h"

namespace patrol {

class WallIndex;

/// Where a disc ends up that tries to move by `step`, sliding along walls and with its centre kept in the bounds.
Vec2 slideWithin(const WallIndex& walls, const Rect& bounds, Vec2 from, Vec2 step, double radius);

} // namespace patrol
