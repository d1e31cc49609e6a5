#pragma once

#include "core/steering/route_cursor.h"
#include "core/steering/vehicles_plan.h"

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace patrol {

/// A run's vehicles: a value that can be copied. The plan must outlive it.
class Vehicles {
public:
    /// What a vehicle's steering came to in the last tick.
    struct SteeringOutput {
        Vec2 force;
        std::optional<Vec2> aim; ///< Of the weightiest entry that asked for something.
    };

    /// What a wander or a followPath entry keeps between ticks.
    struct Memory {
        Random random;
        Vec2 bearing;
        RouteCursor cursor;
    };

    Vehicles(const VehiclesPlan& plan, Seed seed);

    std::span<const Body> bodies() const { return m_bodies; }
    std::span<const SteeringOutput> outputs() const { return m_outputs; }
    std::span<const Memory> memories() const { return m_memories; }

    /// Says where one of the plan's marks is now. A guard or the player is ignored until it has been placed.
    void placeMark(std::size_t mark, const Body& body) { m_marks[mark] = body; }

    /// For one that ran into a shut door.
    void putBack(std::size_t index, Vec2 place) { m_bodies[index].position = place; }

    /// Puts back what bodies() and memories() once gave.
    void restore(std::vector<Body> bodies, std::vector<Memory> memories)
    {
        m_bodies = std::move(bodies);
        m_memories = std::move(memories);
    }

    /// Every vehicle steers by where the others were, and then all move.
    void step();

private:
    using SteeringEntry = VehiclesPlan::SteeringEntry;

    SteeringOutput steer(std::uint32_t index);
    std::optional<Desire> desireOf(const SteeringEntry& entry, const SteeringAgent& agent, std::uint32_t index,
                                   const steering::Neighbourhood& near);
    std::optional<Desire> desireToward(const SteeringEntry& entry, const SteeringAgent& agent) const;
    std::optional<Desire> desireAwayFrom(const Body& threat, const Steering& settings,
                                         const SteeringAgent& agent) const;
    const Body* body(std::uint32_t index) const;

    const VehiclesPlan* m_plan;
    std::vector<Body> m_bodies;
    std::vector<SteeringOutput> m_outputs;
    std::vector<Memory> m_memories;
    std::vector<std::optional<Body>> m_marks;
    NeighbourGrid m_grid;
};

} // namespace patrol
