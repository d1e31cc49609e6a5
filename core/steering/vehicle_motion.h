#pragma once

#include "core/steering/fleet_plan.h"

namespace patrol {

/// The vehicle at tick 0.
Body launchVehicle(const Vehicle& vehicle, const FleetPlan& plan);

/// One tick under this force, with walls and the level's edges.
void moveVehicle(Body& body, Vec2 force, const FleetPlan::Craft& craft, const FleetPlan& plan);

} // namespace patrol
