#pragma once

#include "core/geometry/vec2.h"

namespace patrol {

/// Anything that moves, as steering sees it.
struct Body {
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0}; ///< Of length 1.
};

/// Where the target will be by the time that someone from `from` has covered the present distance to it.
inline Vec2 predictedPlace(const Body& target, Vec2 from, double speed)
{
    // Any slower, and the look ahead could overflow.
    constexpr double leastSpeed = 1e-9;
    if (speed < leastSpeed)
        return target.position;
    return target.position + target.velocity * (distance(from, target.position) / speed);
}

/// The most that a body may speed toward a point and still have time to shed its sideways motion. Seeking any
/// faster is what sends it into orbit round a point inside its turning circle.
inline double corneringSpeed(Vec2 velocity, Vec2 toPoint, double speed, double acceleration)
{
    const double swerve = 2 * std::abs(cross(velocity, toPoint));
    const double grip = acceleration * lengthSquared(toPoint);
    return speed * swerve > grip ? grip / swerve : speed;
}

/// The speed from which a body can stop within `gap`, with a margin for moving in whole ticks.
inline double stoppingSpeed(double gap, double acceleration)
{
    return std::sqrt(1.5 * acceleration * gap);
}

} // namespace patrol
