#include "core/steering/vehicle_motion.h"

#include "core/steering/confinement.h"
#include "core/terrain/wall_index.h"

namespace patrol {

namespace {

Vec2 outOfWalls(Vec2 place, const WallIndex& walls)
{
    return !walls.empty() && walls.contains(place) ? walls.nearestFree(place, 0) : place;
}

double wrappedCoordinate(double value, double least, double most)
{
    if (value < least)
        return most;
    return value > most ? least : value;
}

void wrapRound(Body& body, Vec2 reached, const VehiclesPlan& plan)
{
    const Rect& bounds = plan.level.bounds;
    body.position = outOfWalls({wrappedCoordinate(reached.x, bounds.x, bounds.right()),
                                wrappedCoordinate(reached.y, bounds.y, bounds.bottom())},
                               plan.movementWalls);
}

void bounceOff(Body& body, Vec2 reached, const VehiclesPlan& plan)
{
    const Rect& bounds = plan.level.bounds;
    const Vec2 onEdge = bounds.clamped(reached);
    if (bounds.contains(body.position))
        body.position = slideWithin(plan.movementWalls, bounds, body.position, body.velocity * plan.dt, 0);
    else
        body.position = outOfWalls(onEdge, plan.movementWalls);
    if (onEdge.x != reached.x)
        body.velocity.x = -body.velocity.x;
    if (onEdge.y != reached.y)
        body.velocity.y = -body.velocity.y;
}

void faceAlongVelocity(Body& body)
{
    // Below this, squaring loses so much that the result is no longer of length 1.
    constexpr double atRest = 1e-100;
    if (const double speed = length(body.velocity); speed > atRest)
        body.facing = body.velocity / speed;
}

} // namespace

Body launchVehicle(const Vehicle& vehicle, const VehiclesPlan& plan)
{
    Body body{.position = outOfWalls(vehicle.position, plan.movementWalls), .velocity = vehicle.velocity};
    faceAlongVelocity(body);
    return body;
}

void moveVehicle(Body& body, Vec2 force, const VehiclesPlan::VehicleSpec& spec, const VehiclesPlan& plan)
{
    body.velocity = truncated(body.velocity + force / spec.mass * plan.dt, spec.maxSpeed);
    const Vec2 step = body.velocity * plan.dt;
    const WallIndex& walls = plan.movementWalls;
    const Vec2 reached = walls.empty() ? body.position + step : walls.slide(body.position, step, 0);
    if (plan.level.bounds.contains(reached))
        body.position = reached;
    else if (spec.edge == EdgeRule::Wrap)
        wrapRound(body, reached, plan);
    else
        bounceOff(body, reached, plan);
    faceAlongVelocity(body);
}

} // namespace patrol
