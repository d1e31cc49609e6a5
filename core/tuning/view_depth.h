#pragma once

#include "core/simulation/stage.h"

namespace patrol {

/// How far a ray gets before a wall or the bounds stop it, up to `most`. `direction` is of length 1.
double freeDistance(const WallIndex& walls, const Rect& bounds, Vec2 from, Vec2 direction, double most);

/// How far one sees straight ahead, as a share of the range, with every door shut.
double viewDepth(const Stage& stage, Vec2 eye, double heading, double range);

/// With less than this, a guard seems to stare at a wall.
constexpr double leastViewDepth = 0.4;

} // namespace patrol
