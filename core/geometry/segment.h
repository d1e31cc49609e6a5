#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace patrol {

struct Segment {
    Vec2 from;
    Vec2 to;

    constexpr bool operator==(const Segment&) const = default;
};

constexpr Vec2 closestPoint(const Segment& segment, Vec2 point)
{
    const Vec2 along = segment.to - segment.from;
    const double squared = lengthSquared(along);
    if (squared == 0)
        return segment.from;
    return segment.from + along * std::clamp(dot(point - segment.from, along) / squared, 0.0, 1.0);
}

constexpr double distanceSquared(const Segment& segment, Vec2 point)
{
    return distanceSquared(closestPoint(segment, point), point);
}

/// Between their nearest points.
constexpr double gapSquared(const Segment& a, const Segment& b)
{
    const auto straddles = [](const Segment& line, const Segment& other) {
        const Vec2 along = line.to - line.from;
        return cross(along, other.from - line.from) * cross(along, other.to - line.from) < 0;
    };
    if (straddles(a, b) && straddles(b, a))
        return 0;
    return std::min(
        {distanceSquared(a, b.from), distanceSquared(a, b.to), distanceSquared(b, a.from), distanceSquared(b, a.to)});
}

/// The shares of the way along the segment's line at which it enters and leaves a circle, if it does.
inline std::optional<std::pair<double, double>> circleCrossings(const Segment& segment, Vec2 centre, double radius)
{
    // From the line's distance to the centre: the textbook discriminant loses a small circle far away to rounding.
    const Vec2 along = segment.to - segment.from;
    const double squared = lengthSquared(along);
    const double aside = cross(along, centre - segment.from);
    const double room = radius * radius * squared - aside * aside;
    if (room < 0 || squared == 0)
        return std::nullopt;
    const double nearest = dot(along, centre - segment.from);
    const double half = std::sqrt(room);
    return std::pair{(nearest - half) / squared, (nearest + half) / squared};
}

} // namespace patrol
