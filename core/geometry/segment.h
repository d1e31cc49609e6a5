#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>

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

} // namespace patrol
