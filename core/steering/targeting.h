#pragma once

#include "core/steering/desire.h"

// The steering behaviours that go by a target.
namespace patrol::steering {

Desire seek(const SteeringAgent& agent, Vec2 place);
Desire flee(const SteeringAgent& agent, Vec2 place);
/// Slows evenly from `radius` away.
Desire arrive(const SteeringAgent& agent, Vec2 place, double radius);
/// Goes at full speed for as long as it can still stop on the place.
Desire stopAt(const SteeringAgent& agent, Vec2 place);
Desire pursue(const SteeringAgent& agent, const Body& quarry);
Desire evade(const SteeringAgent& agent, const Body& threat);
Desire interpose(const SteeringAgent& agent, const Body& one, const Body& other);
/// `offset` is x ahead of the leader and y to its right.
Desire offsetPursue(const SteeringAgent& agent, const Body& leader, Vec2 offset);

} // namespace patrol::steering
