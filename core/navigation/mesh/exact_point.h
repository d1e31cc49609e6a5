#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <limits>
#include <vector>

// The navigation mesh measures in grains. Its points are whole numbers below 2^46, which a Vec2 holds exactly.
namespace patrol {

using MeshIndex = std::uint32_t;
constexpr MeshIndex noIndex = std::numeric_limits<MeshIndex>::max();

using Outline = std::vector<Vec2>;

inline Vec2 roundedToGrain(Vec2 point)
{
    return {std::round(point.x), std::round(point.y)};
}

/// Has exactly the sign of cross(b - a, c - a), for exact points.
inline double orient2d(Vec2 a, Vec2 b, Vec2 c)
{
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    const double rounded = cross(u, v);
    if (std::abs(rounded) > 0x1p48)
        return rounded;
    // The true value is small, so it is right in 64 bits even though the two products wrap round.
    const auto whole = [](double value) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(value)); };
    return static_cast<double>(static_cast<std::int64_t>(whole(u.x) * whole(v.y) - whole(u.y) * whole(v.x)));
}

} // namespace patrol
