#pragma once

#include "core/simulation/guards/behaviour_plan.h"
#include "core/simulation/routes/route_follower.h"

#include <array>
#include <optional>

namespace patrol {

/// A guard in a run. What every tick touches comes first, so that the rest can stay out of the cache.
struct GuardState {
    const BehaviourPlan* plan = nullptr;
    const StatePlan* state = nullptr;
    double speed = 0;
    TickCount delayLeft = 0;
    bool sees = false;
    bool hears = false;
    bool alarmed = false; ///< An alarm has reached it since it entered this state.
    bool outwitted = false;
    RouteFollower routeFollower;
    Walker walker;

    std::optional<Vec2> lastKnown;
    Vec2 post; ///< Where it started.
    Vec2 postFacing;
    Vec2 sweepCentre;
    Random random;
    std::uint64_t actionTicks = 0;                ///< The clock of a sweep, a search or a flight.
    std::array<TickCount, conditionCount> held{}; ///< How long each condition has held, in a timed state.

    /// Its speed in this state.
    double pace() const { return speed * state->speed; }
};

} // namespace patrol
