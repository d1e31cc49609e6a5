#include "core/steering/vehicles.h"

#include "core/steering/cover.h"
#include "core/steering/roaming.h"
#include "core/steering/targeting.h"
#include "core/steering/vehicle_motion.h"

#include <limits>

namespace patrol {

Vehicles::Vehicles(const VehiclesPlan& plan, Seed seed)
    : m_plan(&plan), m_outputs(plan.specs.size()), m_marks(plan.marks.size())
{
    m_bodies.reserve(plan.specs.size());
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
        if (plan.marks[mark].kind == VehiclesPlan::Mark::Kind::Place)
            placeMark(mark, {.position = plan.marks[mark].place});
    }
}

void Vehicles::step()
{
    if (m_plan->usualFlockRadius)
        m_grid.fill(m_bodies, *m_plan->usualFlockRadius, m_plan->groups);
    for (std::uint32_t index = 0; index < m_bodies.size(); ++index)
        m_outputs[index] = steer(index);
    for (std::size_t index = 0; index < m_bodies.size(); ++index)
        moveVehicle(m_bodies[index], m_outputs[index].force, m_plan->specs[index], *m_plan);
}

Vehicles::SteeringOutput Vehicles::steer(std::uint32_t index)
{
    const VehiclesPlan::VehicleSpec& spec = m_plan->specs[index];
    const SteeringAgent agent{m_bodies[index], spec.maxSpeed, spec.maxForce / spec.mass, m_plan->dt};
    const steering::Neighbourhood near =
        spec.flocks ? steering::survey(m_grid, index, m_plan->groups[index], agent.body.position, spec.radii)
                    : steering::Neighbourhood{};

    SteeringOutput output;
    Vec2 change;
    double totalWeight = 0;
    bool inFlock = false;
    double heaviest = -std::numeric_limits<double>::infinity();
    for (const SteeringEntry& entry : m_plan->entriesOf(spec)) {
        const std::optional<Desire> desire = desireOf(entry, agent, index, near);
        if (!desire)
            continue;
        const double weight = entry.weight * desire->strength;
        change += (desire->velocity - agent.body.velocity) * weight;
        totalWeight += std::abs(weight);
        inFlock = inFlock || isFlocking(entry.type);
        if (entry.weight > heaviest) {
            heaviest = entry.weight;
            output.aim = desire->aim;
        }
    }
    // With force in step with its mass, a heavy vehicle brakes when a light one would.
    double gain = spec.stops ? std::max(spec.mass, 1.0) : 1;
    if (inFlock) {
        // Neighbours that each matched the others within a tick would overcorrect for ever.
        constexpr double responseSeconds = 0.1;
        gain = spec.mass * std::min(1.0, std::min(agent.dt / responseSeconds, 0.5) / totalWeight);
    }
    output.force = truncated(change * gain / agent.dt, spec.maxForce);
    return output;
}

std::optional<Desire> Vehicles::desireOf(const SteeringEntry& entry, const SteeringAgent& agent, std::uint32_t index,
                                         const steering::Neighbourhood& near)
{
    const auto neighbours = [&] {
        if (!entry.ownSurvey)
            return near;
        const double radius = entry.settings->radius;
        return steering::survey(m_grid, index, m_plan->groups[index], agent.body.position, {radius, radius, radius});
    };
    switch (entry.type) {
    case SteeringType::Separation:
        return steering::separation(agent, neighbours());
    case SteeringType::Alignment:
        return steering::alignment(agent, neighbours());
    case SteeringType::Cohesion:
        return steering::cohesion(agent, neighbours(), entry.settings->radius);
    case SteeringType::Avoid:
        return steering::avoid(agent, m_plan->movementWalls, entry.settings->distance);
    case SteeringType::Wander: {
        Memory& memory = m_memories[entry.memory];
        return steering::wander(agent, *entry.settings, memory.bearing, memory.random);
    }
    case SteeringType::FollowPath: {
        if (!entry.route)
            return std::nullopt;
        Memory& memory = m_memories[entry.memory];
        return steering::followPath(agent, *entry.route, entry.settings->radius, memory.cursor, memory.random);
    }
    default:
        return desireToward(entry, agent);
    }
}

std::optional<Desire> Vehicles::desireToward(const SteeringEntry& entry, const SteeringAgent& agent) const
{
    const Body* target = body(entry.target);
    if (!target)
        return std::nullopt;
    const Steering& settings = *entry.settings;
    switch (entry.type) {
    case SteeringType::Seek:
        return steering::seek(agent, target->position);
    case SteeringType::Arrive:
        return steering::arrive(agent, target->position, settings.radius);
    case SteeringType::Pursue:
        return steering::pursue(agent, *target);
    case SteeringType::OffsetPursue:
        return steering::offsetPursue(agent, *target, settings.offset);
    case SteeringType::Interpose: {
        const Body* other = body(entry.other);
        return steering::interpose(agent, *target, other ? *other : *target);
    }
    default:
        return desireAwayFrom(*target, settings, agent);
    }
}

std::optional<Desire> Vehicles::desireAwayFrom(const Body& threat, const Steering& settings,
                                               const SteeringAgent& agent) const
{
    if (settings.range && distance(agent.body.position, threat.position) > *settings.range)
        return std::nullopt;
    if (settings.type == SteeringType::Flee)
        return steering::flee(agent, threat.position);
    if (settings.type == SteeringType::Hide) {
        if (const auto place = steering::hidingPlace(agent, threat.position, settings.distance, m_plan->sightWalls,
                                                     m_plan->movementWalls, m_plan->level.bounds))
            return steering::stopAt(agent, *place);
    }
    return steering::evade(agent, threat);
}

const Body* Vehicles::body(std::uint32_t index) const
{
    if (index == VehiclesPlan::noBody)
        return nullptr;
    if (index < m_bodies.size())
        return &m_bodies[index];
    const std::optional<Body>& mark = m_marks[index - m_bodies.size()];
    return mark ? &*mark : nullptr;
}

} // namespace patrol
