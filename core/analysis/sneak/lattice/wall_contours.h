#pragma once

#include "core/simulation/stage.h"

#include <vector>

namespace patrol {

/// The outlines that a walker follows who keeps a hand on a wall, or on the bounds. Every passage has one along its
/// side, however narrow it is. Each is a ring of places that are at most `spacing` apart.
std::vector<std::vector<Vec2>> wallContours(const Stage& stage, double radius, double spacing);

} // namespace patrol
