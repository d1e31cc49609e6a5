#pragma once

#include "core/simulation/world_state.h"

// The parts of a tick that missions add.
namespace patrol {

/// Items, switches, doors and lights as they are at tick 0.
void beginMission(WorldState& world);
/// Once the player has moved.
void takeAndThrow(WorldState& world, const TickInput& input);
/// Likewise. A run from which the player is left out is not disturbed by them.
void makeNoises(WorldState& world, std::span<const GameNoise> noises);
/// Once the vehicles have moved from `before`.
void stopVehiclesAtDoors(WorldState& world, std::span<const Body> before);
/// Once everyone has moved.
void runDoorsAndTimers(WorldState& world);

} // namespace patrol
