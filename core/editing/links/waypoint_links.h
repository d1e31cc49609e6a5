#pragma once

#include "core/model/level.h"

#include <functional>

// Guards' starts and branches name waypoints by index, and a leg's speed is kept on the waypoint where the leg ends.
// Whatever changes the order of a route's points calls these, so that each stays with its waypoint or its leg.
namespace patrol {

/// Points the route's branches, and the starts of its guards, at the waypoints' new indices.
void renumberWaypoints(Level& level, Route& route, const std::function<std::size_t(std::size_t)>& newIndex);

// After either of these, a waypoint left with no branch that could be taken has none.
void removeBranch(Waypoint& waypoint, std::size_t branch);
void dropBranchesTo(Route& route, const std::function<bool(std::size_t)>& isGone);

/// Call it once the points are in reverse order: each leg now ends at its other waypoint.
void reverseLegSpeeds(Route& route);

/// The leg into the first waypoint has gone, or is about to be a new one, so it has no speed of its own.
void resetFirstLeg(Route& route);

} // namespace patrol
