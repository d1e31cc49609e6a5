#pragma once

#include "core/steering/body.h"

namespace patrol {

/// What one steering behaviour asks of its vehicle.
struct Desire {
    Vec2 velocity;
    Vec2 aim;            ///< The point that it went by, for drawing.
    double strength = 1; ///< Scales its weight, so that a desire can fade away instead of switching off.
};

/// A vehicle as its steering behaviours see it.
struct SteeringAgent {
    const Body& body;
    double maxSpeed = 0;
    double acceleration = 0;
    double dt = 0;

    Vec2 fullSpeedAlong(Vec2 direction) const { return normalised(direction) * maxSpeed; }
};

} // namespace patrol
