#pragma once

#include "core/model/behaviour.h"
#include "core/simulation/routes/walkable_area.h"
#include "core/simulation/ticks.h"

#include <optional>

namespace patrol {

/// A way of moving, in the terms of one tick. Immutable, and shared by all who move that way.
struct Locomotion {
    Locomotion(const Terrain& terrain, int ticksASecond, double radius, double wantedReach, const Motion& motion);

    WalkableArea area;
    int tickRate;
    double dt;
    double reach; ///< Never quite zero, so that a walker who stands on its target has reached it.
    bool steered;
    double acceleration;
    double response;          ///< The share of a wanted change in velocity that one tick brings, force allowing.
    std::optional<Vec2> turn; ///< The most in one tick, as a rotation. None if turning is instant.
    bool unhindered = false;  ///< Steered, with no walls, and no lag in its speed or its turning.
    TickCount searchInterval; ///< The least between two path searches for a target that keeps moving.
};

} // namespace patrol
