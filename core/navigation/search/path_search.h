#pragma once

#include "core/navigation/search/landmarks.h"

#include <optional>
#include <vector>

namespace patrol {

/// The corners at which the shortest way between two mesh locations turns, in order. Nothing if there is no way.
/// With a `stretch` above 1 the search is weighted A*: far quicker, for a way up to that many times the shortest.
std::optional<std::vector<Vec2>> shortestTurns(const NavMesh& mesh, const Landmarks& landmarks,
                                               const MeshLocation& start, const MeshLocation& goal, double stretch = 1);

/// The walking distance to each corner; 0 for one that cannot be reached. Nothing if the mesh is so open, and each
/// corner sees so much of it, that this would be slow.
std::optional<std::vector<double>> surveyCorners(const NavMesh& mesh, const MeshLocation& start);

} // namespace patrol
