#include "core/steering/fleet_plan.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

template <typename Named>
std::unordered_map<std::string_view, std::uint32_t> indicesByName(const std::vector<Named>& list)
{
    std::unordered_map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < list.size(); ++index)
        indices.emplace(list[index].name, index);
    return indices;
}

class FleetPlanner {
public:
    explicit FleetPlanner(FleetPlan& plan)
        : m_plan(plan), m_vehicles(indicesByName(plan.level.vehicles)), m_guards(indicesByName(plan.level.guards)),
          m_routes(indicesByName(plan.level.routes))
    {
    }

    void add(const Vehicle& vehicle)
    {
        FleetPlan::Craft craft{.maxSpeed = vehicle.maxSpeed,
                               .maxForce = vehicle.maxForce,
                               .mass = vehicle.mass,
                               .firstUrge = static_cast<std::uint32_t>(m_plan.urges.size()),
                               .urgeCount = static_cast<std::uint32_t>(vehicle.steering.size()),
                               .edge = vehicle.edge};
        for (const Steering& settings : vehicle.steering)
            m_plan.urges.push_back(urgeFor(settings, craft));
        m_plan.crafts.push_back(craft);
    }

private:
    FleetPlan::Urge urgeFor(const Steering& settings, FleetPlan::Craft& craft)
    {
        FleetPlan::Urge urge{.type = settings.type,
                             .target = bodyOf(settings.target),
                             .other = bodyOf(settings.other),
                             .weight = settings.weight,
                             .settings = &settings};
        if (const auto route = m_routes.find(settings.route); route != m_routes.end())
            urge.route = &m_plan.level.routes[route->second];
        if (remembers(settings.type))
            urge.memory = m_plan.memoryCount++;
        if (double* radius = flockRadius(craft.radii, settings.type)) {
            craft.flocks = true;
            urge.ownSurvey = *radius > 0 || settings.radius <= 0;
            if (!urge.ownSurvey)
                *radius = settings.radius;
        }
        return urge;
    }

    static double* flockRadius(steering::FlockRadii& radii, SteeringType type)
    {
        if (type == SteeringType::Separation)
            return &radii.separation;
        if (type == SteeringType::Alignment)
            return &radii.alignment;
        return type == SteeringType::Cohesion ? &radii.cohesion : nullptr;
    }

    std::uint32_t bodyOf(const Target& target)
    {
        using Kind = FleetPlan::Mark::Kind;
        if (const auto* place = std::get_if<Vec2>(&target))
            return addMark({.kind = Kind::Place, .place = *place});
        const auto* name = std::get_if<std::string>(&target);
        if (!name)
            return FleetPlan::noBody;
        if (const auto vehicle = m_vehicles.find(*name); vehicle != m_vehicles.end())
            return vehicle->second;
        if (const auto guard = m_guards.find(*name); guard != m_guards.end())
            return addMark({.kind = Kind::Guard, .guard = guard->second});
        return *name == playerName ? addMark({.kind = Kind::Player}) : FleetPlan::noBody;
    }

    std::uint32_t addMark(const FleetPlan::Mark& mark)
    {
        m_plan.marks.push_back(mark);
        return static_cast<std::uint32_t>(m_plan.level.vehicles.size() + m_plan.marks.size() - 1);
    }

    FleetPlan& m_plan;
    std::unordered_map<std::string_view, std::uint32_t> m_vehicles;
    std::unordered_map<std::string_view, std::uint32_t> m_guards;
    std::unordered_map<std::string_view, std::uint32_t> m_routes;
};

std::optional<double> medianFlockRadius(const std::vector<FleetPlan::Craft>& crafts)
{
    std::vector<double> radii;
    for (const FleetPlan::Craft& craft : crafts) {
        if (craft.flocks)
            radii.push_back(std::max({craft.radii.separation, craft.radii.alignment, craft.radii.cohesion}));
    }
    if (radii.empty())
        return std::nullopt;
    const auto middle = radii.begin() + std::ssize(radii) / 2;
    std::ranges::nth_element(radii, middle);
    return *middle;
}

} // namespace

FleetPlan::FleetPlan(const Level& source, const WallIndex& movement, const WallIndex& sight)
    : level(source), movementWalls(movement), sightWalls(sight), dt(1.0 / source.tickRate)
{
    if (level.vehicles.empty())
        return;
    FleetPlanner planner(*this);
    for (const Vehicle& vehicle : level.vehicles)
        planner.add(vehicle);
    usualFlockRadius = medianFlockRadius(crafts);
}

} // namespace patrol
