#include "core/navigation/search/tight_path.h"

#include <optional>

namespace patrol {

namespace {

std::optional<Vec2> wallCornerBeside(const WallIndex& walls, Vec2 turn, double reach)
{
    std::optional<Vec2> nearest;
    for (const Segment& edge : walls.edgesNear(Rect::spanning(turn, turn).grown(reach))) {
        for (const Vec2 corner : {edge.from, edge.to}) {
            if (distance(corner, turn) < reach) {
                reach = distance(corner, turn);
                nearest = corner;
            }
        }
    }
    return nearest;
}

} // namespace

std::vector<Vec2> pulledTight(std::span<const Vec2> path, const WallIndex& walls, const Rect& bounds, double reach)
{
    std::vector<Vec2> points{path.front()};
    const auto extendTo = [&, grain = walls.grain()](Vec2 next) {
        while (points.size() > 1 && distanceSquared({points[points.size() - 2], next}, points.back()) <= grain * grain)
            points.pop_back();
        points.push_back(next);
    };
    for (const Vec2 turn : path.subspan(1, path.size() - 2)) {
        if (const auto corner = wallCornerBeside(walls, turn, reach))
            extendTo(bounds.clamped(*corner));
    }
    extendTo(path.back());
    return points;
}

} // namespace patrol
