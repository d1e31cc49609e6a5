#pragma once

#include "core/steering/vehicles_plan.h"

namespace patrol {

/// The vehicle at tick 0.
Body launchVehicle(const Vehicle& vehicle, const VehiclesPlan& plan);

/// One tick under this force, with walls and the level's edges.
void moveVehicle(Body& body, Vec2 force, const VehiclesPlan::VehicleSpec& spec, const VehiclesPlan& plan);

} // namespace patrol
