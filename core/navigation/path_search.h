#pragma once

#include "core/navigation/nav_mesh.h"

#include <optional>
#include <vector>

namespace patrol {

/// The corners at which the shortest way between two footholds turns, in order. Nothing if there is no way.
std::optional<std::vector<Vec2>> shortestTurns(const NavMesh& mesh, const Foothold& start, const Foothold& goal);

} // namespace patrol
