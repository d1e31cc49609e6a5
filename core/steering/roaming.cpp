#include "core/steering/roaming.h"

#include "core/geometry/angle.h"
#include "core/steering/targeting.h"

#include <algorithm>

namespace patrol::steering {

Desire wander(const SteeringAgent& agent, const Steering& settings, Vec2& bearing, Random& random)
{
    // The bearing does not turn with the vehicle, or an agile one would chase it round in tight circles. It only trails
    // after it, so that a vehicle which was turned from a wall does not head straight back.
    constexpr double trailingRate = 3;
    bearing = lerp(bearing, agent.body.facing, std::min(trailingRate * agent.dt, 0.4));
    const double most = settings.jitter * agent.dt;
    bearing = normalised(rotated(bearing, directionOf(random.between(-most, most))));
    return seek(agent, agent.body.position + agent.body.facing * settings.distance + bearing * settings.radius);
}

Desire followPath(const SteeringAgent& agent, const Route& route, double nearEnough, RouteCursor& cursor,
                  Random& random)
{
    const Body& body = agent.body;
    const double reach = std::max(nearEnough, length(body.velocity) * agent.dt);
    if (distance(body.position, route.points[cursor.index].at) <= reach)
        cursor.advance(route.mode, route.points.size(), route.points[cursor.index].next, random);

    const Waypoint& waypoint = route.points[cursor.index];
    const double speed = agent.maxSpeed * std::min(waypoint.speed, 1.0);
    if (cursor.atEnd(route.mode, route.points.size(), waypoint.next))
        return {truncated(stopAt(agent, waypoint.at).velocity, speed), waypoint.at};
    const Vec2 toWaypoint = waypoint.at - body.position;
    return {normalised(toWaypoint) * corneringSpeed(body.velocity, toWaypoint, speed, agent.acceleration), waypoint.at};
}

} // namespace patrol::steering
