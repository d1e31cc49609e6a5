#include "core/steering/targeting.h"

#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol::steering {

namespace {

Desire keepStation(const SteeringAgent& agent, Vec2 station, Vec2 stationVelocity)
{
    return {truncated(stationVelocity + stopAt(agent, station).velocity, agent.maxSpeed), station};
}

} // namespace

Desire seek(const SteeringAgent& agent, Vec2 place)
{
    return {agent.fullSpeedAlong(place - agent.body.position), place};
}

Desire flee(const SteeringAgent& agent, Vec2 place)
{
    const Vec2 away = agent.body.position - place;
    return {agent.fullSpeedAlong(away == Vec2{} ? agent.body.facing : away), place};
}

Desire arrive(const SteeringAgent& agent, Vec2 place, double radius)
{
    const double gap = distance(agent.body.position, place);
    const double slowed = gap < radius ? agent.maxSpeed * gap / radius : agent.maxSpeed;
    return {truncated(stopAt(agent, place).velocity, slowed), place};
}

Desire stopAt(const SteeringAgent& agent, Vec2 place)
{
    const Vec2 toPlace = place - agent.body.position;
    const double gap = length(toPlace);
    const double speed = std::min({agent.maxSpeed, stoppingSpeed(gap, agent.acceleration), gap / agent.dt});
    return {normalised(toPlace) * speed, place};
}

Desire pursue(const SteeringAgent& agent, const Body& quarry)
{
    return seek(agent, predictedPlace(quarry, agent.body.position, agent.maxSpeed));
}

Desire evade(const SteeringAgent& agent, const Body& threat)
{
    // With both speeds counted, a fast threat is never foreseen on the far side, which would draw the vehicle to it.
    const double closingSpeed = agent.maxSpeed + length(threat.velocity);
    return flee(agent, predictedPlace(threat, agent.body.position, closingSpeed));
}

Desire interpose(const SteeringAgent& agent, const Body& one, const Body& other)
{
    return keepStation(agent, lerp(one.position, other.position, 0.5), lerp(one.velocity, other.velocity, 0.5));
}

Desire offsetPursue(const SteeringAgent& agent, const Body& leader, Vec2 offset)
{
    return keepStation(agent, leader.position + rotated(offset, leader.facing), leader.velocity);
}

} // namespace patrol::steering
