#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

/// Enough for the widest guard that the level could have, with a little to spare.
double elbowRoom(const Level& level)
{
    double radius = Behaviour{}.radius;
    for (const Behaviour& behaviour : level.behaviours)
        radius = std::max(radius, behaviour.radius);
    return radius * 1.05;
}

} // namespace

Problems checkWaypointInWall(const Inspection& inspection)
{
    const WallIndex& walls = inspection.terrain().movementWalls();
    const double room = elbowRoom(inspection.level());
    Problems problems;
    for (const Route& route : inspection.level().routes) {
        for (std::size_t index = 0; index < route.points.size(); ++index) {
            inspection.progress.throwIfCancelled();
            const Vec2 place = route.points[index].at;
            if (walls.contains(place)) {
                problems.push_back(waypointProblem("waypoint-in-wall", route, index,
                                                   localise("Waypoint {0} of {1} is inside a wall.", index, route.name),
                                                   localise("Move it out of the wall"),
                                                   walls.nearestFree(place, room)));
            }
        }
    }
    return problems;
}

} // namespace patrol
