#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

namespace patrol {

Problems checkWaypointInWall(const Inspection& inspection)
{
    const WallIndex& walls = inspection.terrain().movementWalls();
    Problems problems;
    for (const Route& route : inspection.level().routes) {
        for (std::size_t index = 0; index < route.points.size(); ++index) {
            inspection.progress.throwIfCancelled();
            const Vec2 place = route.points[index].at;
            if (inspection.level().bounds.contains(place) && walls.contains(place)) {
                problems.push_back(waypointProblem("waypoint-in-wall", route, index,
                                                   localise("Waypoint {0} of {1} is inside a wall.", index, route.name),
                                                   localise("Move it out of the wall"),
                                                   nearestOnRound(inspection, route, place)));
            }
        }
    }
    return problems;
}

} // namespace patrol
