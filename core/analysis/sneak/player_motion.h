#pragma once

#include "core/geometry/vec2.h"
#include "core/model/level.h"

namespace patrol {

/// How the player may move in one tick.
struct PlayerMotion {
    /// Guards hear above 0.6 of full speed. Both shares stay under that, so that rounding cannot give the player away.
    static constexpr double creepShare = 0.599;
    static constexpr double quietShare = 0.5995;

    explicit PlayerMotion(const Player& player, int tickRate) : stride(player.speed / tickRate) {}

    bool isLoud(Vec2 from, Vec2 to) const { return distance(from, to) > quietShare * stride; }
    bool isStill(Vec2 from, Vec2 to) const { return distance(from, to) <= 1e-6 * stride; }

    double stride; ///< The distance in a tick at full speed.
};

} // namespace patrol
