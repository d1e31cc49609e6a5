#pragma once

#include "core/geometry/vec2.h"

#include <numbers>

// Angles are degrees: 0 along +x, 90 along +y.
namespace patrol {

constexpr double toRadians(double degrees)
{
    return degrees * (std::numbers::pi / 180);
}

constexpr double toDegrees(double radians)
{
    return radians * (180 / std::numbers::pi);
}

/// The same angle, above -180 and up to 180.
double wrappedAngle(double degrees);

/// The unit vector at this angle. Exact along the axes, and with equal parts along the diagonals.
Vec2 directionOf(double degrees);

/// Above -180 and up to 180; 0 for the zero vector.
double angleOf(Vec2 direction);

/// `v` turned by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn)
{
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

} // namespace patrol
