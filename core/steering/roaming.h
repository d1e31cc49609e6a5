#pragma once

#include "core/model/vehicle.h"
#include "core/steering/desire.h"
#include "core/steering/route_cursor.h"

// The steering behaviours that remember something from tick to tick.
namespace patrol::steering {

/// `bearing` is where on its circle the aim lies, as a unit vector. It drifts a little with each call.
Desire wander(const SteeringAgent& agent, const Steering& settings, Vec2& bearing, Random& random);

/// Takes the waypoints in the route's order and at their speeds, without waiting, and stops where a route ends.
Desire followPath(const SteeringAgent& agent, const Route& route, double nearEnough, RouteCursor& cursor,
                  Random& random);

} // namespace patrol::steering
