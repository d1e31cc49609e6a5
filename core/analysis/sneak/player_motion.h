#pragma once

#include "core/geometry/vec2.h"
#include "core/model/level.h"
#include "core/perception/hearing.h"

namespace patrol {

/// How the player may move in one tick.
struct PlayerMotion {
    // Both stay under what guards hear, so that rounding cannot give the player away.
    static constexpr double creepShare = patrol::quietShare - 0.001;
    static constexpr double quietShare = patrol::quietShare - 0.0005;

    explicit PlayerMotion(const Player& player, int tickRate) : stride(player.speed / tickRate) {}

    bool isLoud(Vec2 from, Vec2 to) const { return distance(from, to) > quietShare * stride; }
    bool isStill(Vec2 from, Vec2 to) const { return distance(from, to) <= 1e-6 * stride; }

    double stride; ///< The distance in a tick at full speed.
};

/// `radii` is the sum of the two. Bodies may touch.
inline bool bodiesOverlap(Vec2 one, Vec2 other, double radii)
{
    constexpr double rounding = 1 - 1e-9;
    return distanceSquared(one, other) < radii * radii * rounding;
}

} // namespace patrol
