#include "core/steering/fleet.h"

#include "core/steering/cover.h"
#include "core/steering/roaming.h"
#include "core/steering/targeting.h"
#include "core/steering/vehicle_motion.h"

#include <limits>

namespace patrol {

Fleet::Fleet(const FleetPlan& plan, Seed seed) : m_plan(&plan), m_helms(plan.crafts.size()), m_marks(plan.marks.size())
{
    m_bodies.reserve(plan.crafts.size());
    m_memories.reserve(plan.memoryCount);
    for (const Vehicle& vehicle : plan.level.vehicles) {
        m_bodies.push_back(launchVehicle(vehicle, plan));
        Random streams(seed, vehicle.name);
        for (const Steering& settings : vehicle.steering) {
            if (remembers(settings.type))
                m_memories.push_back({.random = Random(streams(), {}), .bearing = m_bodies.back().facing});
        }
    }
    for (std::size_t mark = 0; mark < plan.marks.size(); ++mark) {
        if (plan.marks[mark].kind == FleetPlan::Mark::Kind::Place)
            placeMark(mark, {.position = plan.marks[mark].place});
    }
}

void Fleet::step()
{
    if (m_plan->usualFlockRadius)
        m_grid.fill(m_bodies, *m_plan->usualFlockRadius);
    for (std::uint32_t index = 0; index < m_bodies.size(); ++index)
        m_helms[index] = steer(index);
    for (std::size_t index = 0; index < m_bodies.size(); ++index)
        moveVehicle(m_bodies[index], m_helms[index].force, m_plan->crafts[index], *m_plan);
}

Fleet::Helm Fleet::steer(std::uint32_t index)
{
    const FleetPlan::Craft& craft = m_plan->crafts[index];
    const Pilot pilot{m_bodies[index], craft.maxSpeed, craft.maxForce / craft.mass, m_plan->dt};
    const steering::Neighbourhood near =
        craft.flocks ? steering::survey(m_grid, index, pilot.body.position, craft.radii) : steering::Neighbourhood{};

    Helm helm;
    Vec2 change;
    double heaviest = -std::numeric_limits<double>::infinity();
    for (const Urge& urge : m_plan->urgesOf(craft)) {
        const std::optional<Desire> desire = desireOf(urge, pilot, index, near);
        if (!desire)
            continue;
        change += (desire->velocity - pilot.body.velocity) * urge.weight;
        if (urge.weight > heaviest) {
            heaviest = urge.weight;
            helm.aim = desire->aim;
        }
    }
    helm.force = truncated(change / pilot.dt, craft.maxForce);
    return helm;
}

std::optional<Desire> Fleet::desireOf(const Urge& urge, const Pilot& pilot, std::uint32_t index,
                                      const steering::Neighbourhood& near)
{
    const auto neighbours = [&] {
        if (!urge.ownSurvey)
            return near;
        const double radius = urge.settings->radius;
        return steering::survey(m_grid, index, pilot.body.position, {radius, radius, radius});
    };
    switch (urge.type) {
    case SteeringType::Separation:
        return steering::separation(pilot, neighbours());
    case SteeringType::Alignment:
        return steering::alignment(pilot, neighbours());
    case SteeringType::Cohesion:
        return steering::cohesion(pilot, neighbours());
    case SteeringType::Avoid:
        return steering::avoid(pilot, m_plan->movementWalls, urge.settings->distance);
    case SteeringType::Wander: {
        Memory& memory = m_memories[urge.memory];
        return steering::wander(pilot, *urge.settings, memory.bearing, memory.random);
    }
    case SteeringType::FollowPath: {
        if (!urge.route)
            return std::nullopt;
        Memory& memory = m_memories[urge.memory];
        return steering::followPath(pilot, *urge.route, urge.settings->radius, memory.cursor, memory.random);
    }
    default:
        return desireToward(urge, pilot);
    }
}

std::optional<Desire> Fleet::desireToward(const Urge& urge, const Pilot& pilot) const
{
    const Body* target = body(urge.target);
    if (!target)
        return std::nullopt;
    const Steering& settings = *urge.settings;
    switch (urge.type) {
    case SteeringType::Seek:
        return steering::seek(pilot, target->position);
    case SteeringType::Arrive:
        return steering::arrive(pilot, target->position, settings.radius);
    case SteeringType::Pursue:
        return steering::pursue(pilot, *target);
    case SteeringType::OffsetPursue:
        return steering::offsetPursue(pilot, *target, settings.offset);
    case SteeringType::Interpose: {
        const Body* other = body(urge.other);
        return steering::interpose(pilot, *target, other ? *other : *target);
    }
    default:
        return desireAwayFrom(*target, settings, pilot);
    }
}

std::optional<Desire> Fleet::desireAwayFrom(const Body& threat, const Steering& settings, const Pilot& pilot) const
{
    if (settings.range && distance(pilot.body.position, threat.position) > *settings.range)
        return std::nullopt;
    if (settings.type == SteeringType::Flee)
        return steering::flee(pilot, threat.position);
    if (settings.type == SteeringType::Hide) {
        if (const auto place = steering::hidingPlace(pilot, threat.position, settings.distance, m_plan->sightWalls,
                                                     m_plan->movementWalls, m_plan->level.bounds))
            return steering::stopAt(pilot, *place);
    }
    return steering::evade(pilot, threat);
}

const Body* Fleet::body(std::uint32_t index) const
{
    if (index == FleetPlan::noBody)
        return nullptr;
    if (index < m_bodies.size())
        return &m_bodies[index];
    const std::optional<Body>& mark = m_marks[index - m_bodies.size()];
    return mark ? &*mark : nullptr;
}

} // namespace patrol
