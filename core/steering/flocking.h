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

/// What a vehicle's neighbours add up to. One pass over them serves all three behaviours.
struct Neighbourhood {
    Vec2 repulsion; ///< Away from each, by one over its distance.
    Vec2 velocities;
    Vec2 offsets;                 ///< Toward each.
    std::uint32_t companions = 0; ///< How many went into `offsets`.
};

Neighbourhood survey(const NeighbourGrid& grid, std::uint32_t self, Vec2 place, const FlockRadii& radii);

inline std::optional<Desire> separation(const SteeringAgent& agent, const Neighbourhood& near)
{
    if (near.repulsion == Vec2{})
        return std::nullopt;
    const Vec2 away = normalised(near.repulsion);
    return Desire{away * agent.maxSpeed, agent.body.position + away};
}

inline std::optional<Desire> alignment(const SteeringAgent& agent, const Neighbourhood& near)
{
    if (near.velocities == Vec2{})
        return std::nullopt;
    const Vec2 along = normalised(near.velocities);
    return Desire{along * agent.maxSpeed, agent.body.position + along};
}

inline std::optional<Desire> cohesion(const SteeringAgent& agent, const Neighbourhood& near)
{
    if (near.companions == 0)
        return std::nullopt;
    return Desire{agent.fullSpeedAlong(near.offsets), agent.body.position + near.offsets / near.companions};
}

} // namespace patrol::steering
