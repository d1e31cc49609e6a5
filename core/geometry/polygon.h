#pragma once

#include "core/geometry/segment.h"

#include <span>

namespace patrol {

/// What one edge adds to the number of times that its outline winds round the point.
constexpr int windingOf(const Segment& edge, Vec2 point)
{
    if ((edge.from.y <= point.y) == (edge.to.y <= point.y))
        return 0;
    const double side = cross(edge.to - edge.from, point - edge.from);
    return edge.from.y < edge.to.y ? int{side > 0} : -int{side < 0};
}

/// By the non-zero winding rule, so that a self-crossing outline is solid throughout.
bool polygonContains(std::span<const Vec2> polygon, Vec2 point);

/// Positive for an outline that runs clockwise on screen.
double signedArea(std::span<const Vec2> polygon);

double polylineLength(std::span<const Vec2> points);

} // namespace patrol
