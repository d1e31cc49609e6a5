#pragma once

#include "core/editing/selection.h"

#include <set>
#include <vector>

namespace patrol {

// The two ways to link waypoints: a meeting across routes, and a branch within one.

/// The waypoints that have this meeting, in the level's order.
std::vector<PointRef> waypointsOfMeeting(const Level& level, std::string_view meeting);
/// Whether they include waypoints of at least two routes.
bool canMeet(const Level& level, const std::set<PointRef>& points);
/// Gives the waypoints one meeting: the first that any of them has, else a new one.
void setMeeting(Level& level, const std::set<PointRef>& points);
/// A meeting that is left with one waypoint goes altogether, unless several guards walk that one's route.
void leaveMeeting(Level& level, PointRef waypoint);

/// A waypoint's first branch comes with another to where its guard went before, so that there is a choice.
void addBranch(Level& level, PointRef from, std::size_t to);
void removeBranchTo(Level& level, PointRef from, std::size_t to);

} // namespace patrol
