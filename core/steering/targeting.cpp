#include "core/steering/targeting.h"

#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol::steering {

namespace {

Desire keepStation(const Pilot& pilot, Vec2 station, Vec2 stationVelocity)
{
    return {truncated(stationVelocity + stopAt(pilot, station).velocity, pilot.maxSpeed), station};
}

} // namespace

Desire seek(const Pilot& pilot, Vec2 place)
{
    return {pilot.fullSpeedAlong(place - pilot.body.position), place};
}

Desire flee(const Pilot& pilot, Vec2 place)
{
    const Vec2 away = pilot.body.position - place;
    return {pilot.fullSpeedAlong(away == Vec2{} ? pilot.body.facing : away), place};
}

Desire arrive(const Pilot& pilot, Vec2 place, double radius)
{
    const double gap = distance(pilot.body.position, place);
    const double slowed = gap < radius ? pilot.maxSpeed * gap / radius : pilot.maxSpeed;
    return {truncated(stopAt(pilot, place).velocity, slowed), place};
}

Desire stopAt(const Pilot& pilot, Vec2 place)
{
    const Vec2 toPlace = place - pilot.body.position;
    const double gap = length(toPlace);
    const double speed = std::min({pilot.maxSpeed, stoppingSpeed(gap, pilot.acceleration), gap / pilot.dt});
    return {normalised(toPlace) * speed, place};
}

Desire pursue(const Pilot& pilot, const Body& quarry)
{
    return seek(pilot, predictedPlace(quarry, pilot.body.position, pilot.maxSpeed));
}

Desire evade(const Pilot& pilot, const Body& threat)
{
    // With both speeds counted, a fast threat is never foreseen on the far side, which would draw the vehicle to it.
    const double closingSpeed = pilot.maxSpeed + length(threat.velocity);
    return flee(pilot, predictedPlace(threat, pilot.body.position, closingSpeed));
}

Desire interpose(const Pilot& pilot, const Body& one, const Body& other)
{
    return keepStation(pilot, lerp(one.position, other.position, 0.5), lerp(one.velocity, other.velocity, 0.5));
}

Desire offsetPursue(const Pilot& pilot, const Body& leader, Vec2 offset)
{
    return keepStation(pilot, leader.position + rotated(offset, leader.facing), leader.velocity);
}

} // namespace patrol::steering
