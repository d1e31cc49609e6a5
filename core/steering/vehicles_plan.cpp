#include "core/steering/vehicles_plan.h"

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

bool comesToRest(const VehiclesPlan::SteeringEntry& entry)
{
    using enum SteeringType;
    if (entry.type == FollowPath)
        return entry.route && (entry.route->mode == RouteMode::Once || entry.route->points.size() == 1);
    return entry.type == Arrive || entry.type == Interpose || entry.type == OffsetPursue || entry.type == Hide;
}

class VehiclesPlanner {
public:
    explicit VehiclesPlanner(VehiclesPlan& plan)
        : m_plan(plan), m_vehicles(indicesByName(plan.level.vehicles)), m_guards(indicesByName(plan.level.guards)),
          m_routes(indicesByName(plan.level.routes))
    {
    }

    void add(const Vehicle& vehicle)
    {
        VehiclesPlan::VehicleSpec spec{.maxSpeed = vehicle.maxSpeed,
                                       .maxForce = vehicle.maxForce,
                                       .mass = vehicle.mass,
                                       .firstEntry = static_cast<std::uint32_t>(m_plan.entries.size()),
                                       .entryCount = static_cast<std::uint32_t>(vehicle.steering.size()),
                                       .edge = vehicle.edge};
        for (const Steering& settings : vehicle.steering)
            m_plan.entries.push_back(entryFor(settings, spec));
        m_plan.specs.push_back(spec);
        m_plan.groups.push_back(
            m_groups.try_emplace(vehicle.group, static_cast<std::uint32_t>(m_groups.size())).first->second);
    }

private:
    VehiclesPlan::SteeringEntry entryFor(const Steering& settings, VehiclesPlan::VehicleSpec& spec)
    {
        VehiclesPlan::SteeringEntry entry{.type = settings.type,
                                          .target = bodyOf(settings.target),
                                          .other = bodyOf(settings.other),
                                          .weight = settings.weight,
                                          .settings = &settings};
        if (const auto route = m_routes.find(settings.route); route != m_routes.end())
            entry.route = &m_plan.level.routes[route->second];
        spec.stops = spec.stops || comesToRest(entry);
        if (remembers(settings.type))
            entry.memory = m_plan.memoryCount++;
        if (double* radius = flockRadius(spec.radii, settings.type)) {
            spec.flocks = true;
            entry.ownSurvey = *radius > 0 || settings.radius <= 0;
            if (!entry.ownSurvey)
                *radius = settings.radius;
        }
        return entry;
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
        using Kind = VehiclesPlan::Mark::Kind;
        if (const auto* place = std::get_if<Vec2>(&target))
            return addMark({.kind = Kind::Place, .place = *place});
        const auto* name = std::get_if<std::string>(&target);
        if (!name)
            return VehiclesPlan::noBody;
        if (const auto vehicle = m_vehicles.find(*name); vehicle != m_vehicles.end())
            return vehicle->second;
        if (const auto guard = m_guards.find(*name); guard != m_guards.end())
            return addMark({.kind = Kind::Guard, .guard = guard->second});
        return *name == playerName ? addMark({.kind = Kind::Player}) : VehiclesPlan::noBody;
    }

    std::uint32_t addMark(const VehiclesPlan::Mark& mark)
    {
        m_plan.marks.push_back(mark);
        return static_cast<std::uint32_t>(m_plan.level.vehicles.size() + m_plan.marks.size() - 1);
    }

    VehiclesPlan& m_plan;
    std::unordered_map<std::string_view, std::uint32_t> m_vehicles;
    std::unordered_map<std::string_view, std::uint32_t> m_guards;
    std::unordered_map<std::string_view, std::uint32_t> m_routes;
    std::unordered_map<std::string_view, std::uint32_t> m_groups;
};

std::optional<double> medianFlockRadius(const std::vector<VehiclesPlan::VehicleSpec>& specs)
{
    std::vector<double> radii;
    for (const VehiclesPlan::VehicleSpec& spec : specs) {
        if (spec.flocks)
            radii.push_back(std::max({spec.radii.separation, spec.radii.alignment, spec.radii.cohesion}));
    }
    if (radii.empty())
        return std::nullopt;
    const auto middle = radii.begin() + std::ssize(radii) / 2;
    std::ranges::nth_element(radii, middle);
    return *middle;
}

} // namespace

VehiclesPlan::VehiclesPlan(const Level& source, const WallIndex& movement, const WallIndex& sight)
    : level(source), movementWalls(movement), sightWalls(sight), dt(1.0 / source.tickRate)
{
    if (level.vehicles.empty())
        return;
    VehiclesPlanner planner(*this);
    for (const Vehicle& vehicle : level.vehicles)
        planner.add(vehicle);
    usualFlockRadius = medianFlockRadius(specs);
}

} // namespace patrol
