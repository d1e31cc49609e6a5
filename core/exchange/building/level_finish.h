#pragma once

#include "core/model/level.h"

#include <string>

namespace patrol {

void shiftPatrols(Level& level, Vec2 offset);

/// Whether the map seems to mean a tile by its corner, so that its guards would scrape along the walls.
bool hasWaypointsOnTileCorners(const Level& level);

/// Grows the bounds by whole units, until every waypoint, guard, player and goal is inside. They stay as they are
/// if that would take them past the limit.
void growBoundsRoundPlaces(Level& level);

/// Throws FileError, about `file`, for a level that is past a limit and so could not be loaded again.
void refuseIfPastLimits(const Level& level, const std::string& file);

} // namespace patrol
