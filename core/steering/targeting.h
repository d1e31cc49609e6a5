#pragma once

#include "core/steering/desire.h"

// The steering behaviours that go by a target.
namespace patrol::steering {

Desire seek(const Pilot& pilot, Vec2 place);
Desire flee(const Pilot& pilot, Vec2 place);
/// Slows evenly from `radius` away.
Desire arrive(const Pilot& pilot, Vec2 place, double radius);
/// Goes at full speed for as long as it can still stop on the place.
Desire stopAt(const Pilot& pilot, Vec2 place);
Desire pursue(const Pilot& pilot, const Body& quarry);
Desire evade(const Pilot& pilot, const Body& threat);
Desire interpose(const Pilot& pilot, const Body& one, const Body& other);
/// `offset` is x ahead of the leader and y to its right.
Desire offsetPursue(const Pilot& pilot, const Body& leader, Vec2 offset);

} // namespace patrol::steering
