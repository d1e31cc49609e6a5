#pragma once

#include "core/simulation/routes/schedule.h"

#include <vector>

// A route as it is really walked, for drawing and measuring.
namespace patrol {

struct WalkedLeg {
    std::size_t from = 0; ///< Indices of waypoints.
    std::size_t to = 0;
    Path path; ///< At least two points. It ends short of a waypoint that cannot be reached.
};

struct RouteWalk {
    /// From each waypoint to the next, and for a loop back to the first. A random route may join any two of its
    /// waypoints, and is given as a loop.
    std::vector<WalkedLeg> legs;
    double length = 0; ///< Of those legs.
};

/// The radius that each route is drawn and measured with: its first guard's, else the player's if it walks it, else
/// the default. In the order of the level's routes.
std::vector<double> routeRadii(const Level& level);

/// In a level with walls this needs the terrain's navigator for that radius, which is built on first use.
RouteWalk walkRoute(const Route& route, const Terrain& terrain, double radius);

} // namespace patrol
