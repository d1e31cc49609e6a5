#include "core/tuning/view_depth.h"

#include "core/geometry/angle.h"
#include "core/perception/environment.h"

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

double viewDepth(const Stage& stage, Vec2 eye, double heading, double range)
{
    if (range <= 0)
        return 0;
    const Vec2 direction = directionOf(heading);
    const double depth = freeDistance(stage.terrain().sightWalls(), stage.level().bounds, eye, direction, range);
    const auto door = stage.environment().doors().raycast(eye, eye + direction * depth, Blocks::Sight,
                                                          OpenDoors(stage.level().doors.size()));
    return (door ? distance(eye, door->point) : depth) / range;
}

} // namespace patrol
