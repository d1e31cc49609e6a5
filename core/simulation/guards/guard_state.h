#pragma once

#include "core/simulation/guards/behaviour_plan.h"
#include "core/simulation/routes/lap_plan.h"

#include <array>
#include <optional>

namespace patrol {

/// A guard in a run. What every tick touches is in the first 128 bytes, so that the rest can stay out of the cache.
struct alignas(64) GuardState {
    const StatePlan* state = nullptr;
    double speed = 0;
    TickCount delayLeft = 0;
    bool sees = false;
    bool hears = false;
    bool alarmed = false;      ///< An alarm has reached it since it entered this state.
    bool keepsLap : 1 = false; ///< Its lap clock sets its walking speed.
    bool turning : 1 = false;  ///< A hint for Cruisers, with no effect on the run.
    RouteFollower routeFollower;
    Walker walker;

    const BehaviourPlan* plan = nullptr;
    bool outwitted = false;
    bool hearsNoise = false; ///< Only while a tick is being run.
    bool switchedOff = false;
    bool jostled = false;       ///< Keeping apart moved it in the last tick.
    bool missedMeeting = false; ///< Others have met without it since it last met anyone.
    std::optional<Vec2> lastKnown;
    Vec2 post; ///< Where it started.
    Vec2 postFacing;
    Vec2 sweepCentre;
    Random random;
    std::uint64_t actionTicks = 0;                      ///< The clock of a sweep, a search or a flight.
    std::array<TickCount, simpleConditionCount> held{}; ///< How long each has held, in a timed state.
    std::vector<TickCount> ownTimers;                   ///< Likewise for the other conditions, by transition.
    double suspicion = 0;
    std::optional<Vec2> leftRoundAt; ///< Kept only for a leashed guard, until it is back.
    LapClock lapClock;

    /// Its speed in this state.
    double pace() const { return speed * state->speed; }
    bool onRound() const { return state->action == Action::Patrol; }

    Sensor sensor() const
    {
        Sensor sensor =
            switchedOff ? Sensor{.cone = {.angle = state->sensors[0].cone.angle}} : state->sensors[sees ? 1 : 0];
        sensor.cone.eye = walker.position;
        sensor.cone.facing = walker.facing;
        return sensor;
    }
};

} // namespace patrol
