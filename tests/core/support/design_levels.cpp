#include "tests/core/support/design_levels.h"

#include "tests/core/support/analysis_levels.h"

namespace patrol::test {

Level threeRooms()
{
    Level level = crossing({0, 0, 30, 10}, {1, 1}, {28, 8});
    addBlock(level, {2.5, 0, 0.5, 6});
    for (const double x : {8.0, 21.0}) {
        addBlock(level, {x, 0, 1, 4});
        addBlock(level, {x, 6, 1, 4});
    }
    addBlock(level, {14, 4, 2, 2});
    return level;
}

Level threeGuardedRooms()
{
    Level level = threeRooms();
    addSentry(level, {{19, 2}, {19, 8}}).speed = 2;
    for (Waypoint& point : level.routes.back().points)
        point.wait = {1.5, 1.5};
    return level;
}

} // namespace patrol::test
