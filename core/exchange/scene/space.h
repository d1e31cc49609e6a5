#pragma once

#include "core/geometry/vec2.h"

#include <optional>

namespace patrol {

/// In an engine's own units and axes. A 2D scene leaves z alone.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr bool operator==(const Vec3&) const = default;
};

constexpr double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Vec3 v)
{
    return std::sqrt(dot(v, v));
}

struct Quaternion {
    Vec3 axis;
    double w = 1;

    /// `unitAxis` has length 1.
    static Quaternion about(Vec3 unitAxis, double radians);

    Quaternion operator*(const Quaternion& first) const;
};

/// An affine map, given by where it takes the three axes and the origin.
struct Affine {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};
    Vec3 origin;

    static Affine translation(Vec3 by) { return {.origin = by}; }
    static Affine scaling(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}, {}}; }
    static Affine rotation(const Quaternion& by);

    Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 operator()(Vec3 point) const { return direction(point) + origin; }
    Affine operator*(const Affine& first) const;

    /// Nothing if a scale is zero.
    std::optional<Affine> inverse() const;
};

/// How an engine's space is seen from above.
struct PlanView {
    bool is3d = false;  ///< Then y is up, and the plan is x and z.
    bool flips = false; ///< The plan's second axis runs against our y.
    double unit = 1;    ///< How many of the engine's units make one of ours.

    /// Rounded to a millionth, so that the dust of turning and scaling does not reach the level.
    Vec2 operator()(Vec3 point) const;
    /// The point that is seen at `place`, and is as high as `level`.
    Vec3 lifted(Vec2 place, Vec3 level) const;
    Vec3 normal() const { return is3d ? Vec3{0, 1, 0} : Vec3{0, 0, 1}; }
};

} // namespace patrol
