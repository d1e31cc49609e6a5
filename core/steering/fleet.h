#pragma once

#include "core/steering/fleet_plan.h"
#include "core/steering/route_cursor.h"

#include <optional>
#include <span>
#include <vector>

namespace patrol {

/// A run's vehicles: a value that can be copied. The plan must outlive it.
class Fleet {
public:
    /// What a vehicle's steering came to in the last tick.
    struct Helm {
        Vec2 force;
        std::optional<Vec2> aim; ///< Of the weightiest entry that asked for something.
    };

    /// What a wander or a followPath entry keeps between ticks.
    struct Memory {
        Random random;
        Vec2 bearing;
        RouteCursor cursor;
    };

    Fleet(const FleetPlan& plan, Seed seed);

    std::span<const Body> bodies() const { return m_bodies; }
    std::span<const Helm> helms() const { return m_helms; }
    std::span<const Memory> memories() const { return m_memories; }

    /// Says where one of the plan's marks is now. A guard or the player is ignored until it has been placed.
    void placeMark(std::size_t mark, const Body& body) { m_marks[mark] = body; }

    /// Every vehicle steers by where the others were, and then all move.
    void step();

private:
    using Urge = FleetPlan::Urge;

    Helm steer(std::uint32_t index);
    std::optional<Desire> desireOf(const Urge& urge, const Pilot& pilot, std::uint32_t index,
                                   const steering::Neighbourhood& near);
    std::optional<Desire> desireToward(const Urge& urge, const Pilot& pilot) const;
    std::optional<Desire> desireAwayFrom(const Body& threat, const Steering& settings, const Pilot& pilot) const;
    const Body* body(std::uint32_t index) const;

    const FleetPlan* m_plan;
    std::vector<Body> m_bodies;
    std::vector<Helm> m_helms;
    std::vector<Memory> m_memories;
    std::vector<std::optional<Body>> m_marks;
    NeighbourGrid m_grid;
};

} // namespace patrol
