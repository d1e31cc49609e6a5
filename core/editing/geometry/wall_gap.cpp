#include "core/editing/geometry/wall_gap.h"

#include "core/editing/geometry/transform_edits.h"
#include "core/editing/shapes.h"
#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>

namespace patrol {

namespace {

struct WallEdge {
    Segment line;
    const Wall* wall = nullptr;
};

/// The nearest first. Only so many, since a gap is sought between every two.
std::vector<WallEdge> wallEdgesNear(const Level& level, Vec2 place, double reach)
{
    constexpr std::size_t most = 40;
    std::vector<WallEdge> edges;
    for (const Wall& wall : level.walls) {
        for (std::size_t i = 0; i < segmentCount(wall) && !wall.hidden; ++i) {
            const Segment line{wall.points[i], wall.points[(i + 1) % wall.points.size()]};
            if (line.from != line.to && distanceSquared(line, place) <= reach * reach)
                edges.push_back({line, &wall});
        }
    }
    std::ranges::stable_sort(edges, {}, [&](const WallEdge& edge) { return distanceSquared(edge.line, place); });
    edges.resize(std::min(edges.size(), most));
    return edges;
}

bool isInsideSolid(const WallEdge& edge, Vec2 place)
{
    return edge.wall->closed && polygonContains(edge.wall->points, place);
}

/// Whether the line has open floor on both sides, and so does not run along a wall or through one.
bool spansOpenFloor(const Segment& line, const std::vector<WallEdge>& edges)
{
    const Segment inner{lerp(line.from, line.to, 0.25), lerp(line.from, line.to, 0.75)};
    const double room = distance(line.from, line.to) / 5;
    return std::ranges::none_of(edges, [&](const WallEdge& edge) {
        return gapSquared(edge.line, inner) < room * room || isInsideSolid(edge, inner.from);
    });
}

} // namespace

std::optional<Segment> gapAt(const Level& level, Vec2 place, double widest)
{
    const std::vector<WallEdge> edges = wallEdgesNear(level, place, widest);
    std::optional<Segment> best;
    double leastCost = std::numeric_limits<double>::infinity();
    // `slack` is how far to either side of the line the opening goes on.
    const auto tryFrom = [&](Vec2 jamb, double slack, double penalty) {
        for (const WallEdge& other : edges) {
            const Segment line{jamb, closestPoint(other.line, jamb)};
            const double width = distance(line.from, line.to);
            const Vec2 foot = closestPoint(line, place);
            const double off = std::max(distance(foot, place) - slack, 0.0);
            const double cost = width * (1 + penalty) + off;
            if (width > widest / 100 && width <= widest && foot != line.from && foot != line.to && off <= width / 2 &&
                slack <= width && cost < leastCost && spansOpenFloor(line, edges)) {
                best = {tidied(line.from), tidied(line.to)};
                leastCost = cost;
            }
        }
    };
    // The middle of a thick wall's end is best, then a corner, then anywhere along a passage.
    for (const auto& [line, wall] : edges) {
        if (wall->closed)
            tryFrom(lerp(line.from, line.to, 0.5), distance(line.from, line.to) / 2, 0);
        tryFrom(line.from, 0, 0.01);
        tryFrom(line.to, 0, 0.01);
        tryFrom(closestPoint(line, place), 0, 0.5);
    }
    if (best && std::pair(best->to.x, best->to.y) < std::pair(best->from.x, best->from.y))
        std::swap(best->from, best->to);
    return best;
}

} // namespace patrol
