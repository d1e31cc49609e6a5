#include "core/tuning/view_depth.h"

#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol {

double freeDistance(const WallIndex& walls, const Rect& bounds, Vec2 from, Vec2 direction, double most)
{
    if (direction.x != 0)
        most = std::min(most, ((direction.x > 0 ? bounds.right() : bounds.x) - from.x) / direction.x);
    if (direction.y != 0)
        most = std::min(most, ((direction.y > 0 ? bounds.bottom() : bounds.y) - from.y) / direction.y);
    if (most <= 0)
        return 0;
    const auto hit = walls.raycast(from, from + direction * most);
    return hit ? distance(from, hit->point) : most;
}

double viewDepth(const Terrain& terrain, Vec2 eye, double heading, double range)
{
    return range > 0 ? freeDistance(terrain.sightWalls(), terrain.bounds(), eye, directionOf(heading), range) / range
                     : 0;
}

} // namespace patrol
