#pragma once

#include "core/terrain/wall_index.h"

#include <span>
#include <vector>

namespace patrol {

/// Moves each turn of a path on to the wall's corner that it goes round, which is within `reach` of it. Points at
/// which the path then no longer turns are left out.
std::vector<Vec2> pulledTight(std::span<const Vec2> path, const WallIndex& walls, const Rect& bounds, double reach);

} // namespace patrol
