#pragma once

#include "core/steering/desire.h"
#include "core/steering/neighbour_grid.h"

#include <optional>

// The steering behaviours that go by the other vehicles. Each asks for nothing when there are none near.
namespace patrol::steering {

struct FlockRadii {
    double separation = 0;
    double alignment = 0;
    double cohesion = 0;
};

/// What a vehicle's neighbours add up to. One pass over them serves all three behaviours. Each neighbour counts for
/// less as it nears the radius, or one that lingers there would jerk the vehicle to and fro.
struct Neighbourhood {
    Vec2 repulsion; ///< Away from each, by the radius over its distance.
    Vec2 velocities;
    Vec2 offsets;          ///< Toward each.
    double companions = 0; ///< What all those in `offsets` count for.
};

/// Alignment and cohesion count only those of the `group`.
Neighbourhood survey(const NeighbourGrid& grid, std::uint32_t self, std::uint32_t group, Vec2 place,
                     const FlockRadii& radii);

inline std::optional<Desire> separation(const SteeringAgent& agent, const Neighbourhood& near)
{
    const double size = length(near.repulsion);
    if (size == 0)
        return std::nullopt;
    const Vec2 away = near.repulsion / size;
    return Desire{away * agent.maxSpeed, agent.body.position + away, std::min(size, 1.0)};
}

inline std::optional<Desire> alignment(const SteeringAgent& agent, const Neighbourhood& near)
{
    const double size = length(near.velocities);
    if (size == 0)
        return std::nullopt;
    const Vec2 along = near.velocities / size;
    return Desire{along * agent.maxSpeed, agent.body.position + along, std::min(1.0, 4 * size / agent.maxSpeed)};
}

inline std::optional<Desire> cohesion(const SteeringAgent& agent, const Neighbourhood& near, double radius)
{
    const double size = length(near.offsets);
    if (size == 0)
        return std::nullopt;
    return Desire{near.offsets * (agent.maxSpeed / size), agent.body.position + near.offsets / near.companions,
                  std::min(1.0, 2 * size / (radius * std::max(near.companions, 0.25)))};
}

} // namespace patrol::steering
