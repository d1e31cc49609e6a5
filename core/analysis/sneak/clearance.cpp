#include "core/analysis/sneak/clearance.h"

#include <algorithm>

namespace patrol {

namespace {

bool straddles(const Segment& segment, const Segment& line)
{
    const Vec2 along = line.to - line.from;
    return cross(along, segment.from - line.from) * cross(along, segment.to - line.from) < 0;
}

} // namespace

bool clearsEdges(const Segment& move, double radius, std::span<const Segment> edges)
{
    constexpr double brush = 1e-8;
    const double least = std::max(radius - brush, brush);
    const auto tooNear = [least](const Segment& segment, Vec2 point) {
        return distanceSquared(closestPoint(segment, point), point) < least * least;
    };
    return std::ranges::none_of(edges, [&](const Segment& edge) {
        return tooNear(edge, move.from) || tooNear(edge, move.to) || tooNear(move, edge.from) ||
               tooNear(move, edge.to) || (straddles(move, edge) && straddles(edge, move));
    });
}

} // namespace patrol
