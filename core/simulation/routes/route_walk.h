#pragma once

#include "core/simulation/stage.h"

#include <optional>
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

/// How long the level's guard with this index takes for one undisturbed lap: round a loop, there and back, or from its
/// start to the end of a `once` route. It is timed by walking it, so turns and cut corners count, and each wait counts
/// as its mean. Nothing if it has no route or a random one, stays in one place, or would walk for hours.
std::optional<double> lapSeconds(const Stage& stage, std::size_t guardIndex);

} // namespace patrol
