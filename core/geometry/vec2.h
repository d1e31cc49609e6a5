#pragma once

#include <cmath>

namespace patrol {

/// A place or a direction. x runs right and y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies at a greater angle than `a`, which is clockwise on screen.
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// Turned by +90 degrees.
constexpr Vec2 perpendicular(Vec2 v)
{
    return {-v.y, v.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double share)
{
    return from + (to - from) * share;
}

constexpr double lengthSquared(Vec2 v)
{
    return dot(v, v);
}

// Not std::hypot, which is three times slower and guards against sizes that a level cannot have.
inline double length(Vec2 v)
{
    return std::sqrt(lengthSquared(v));
}

constexpr double distanceSquared(Vec2 a, Vec2 b)
{
    return lengthSquared(b - a);
}

inline double distance(Vec2 a, Vec2 b)
{
    return length(b - a);
}

/// Of length 1, or zero for zero.
inline Vec2 normalised(Vec2 v)
{
    const double size = length(v);
    return size > 0 ? v / size : Vec2{};
}

/// Cut to `limit` if it is longer.
inline Vec2 truncated(Vec2 v, double limit)
{
    const double squared = lengthSquared(v);
    return squared > limit * limit ? v * (limit / std::sqrt(squared)) : v;
}

} // namespace patrol
