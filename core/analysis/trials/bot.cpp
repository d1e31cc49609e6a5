#include "core/analysis/trials/bot.h"

#include <algorithm>

namespace patrol {

std::vector<GuardView> guardsInView(const World& world, Vec2 place, double margin)
{
    const WallIndex& walls = world.stage().terrain().sightWalls();
    std::vector<GuardView> guards;
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        const GuardView guard = world.guard(index);
        const double reach = std::max(guard.cone.range, guard.behaviour->hearing.range) + margin;
        if (distanceSquared(guard.position, place) <= reach * reach && !walls.separates(place, guard.position))
            guards.push_back(guard);
    }
    return guards;
}

} // namespace patrol
