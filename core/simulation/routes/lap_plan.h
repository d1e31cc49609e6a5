#pragma once

#include "core/simulation/routes/route_follower.h"

#include <vector>

namespace patrol {

/// When one guard is due at each waypoint of a route that has a lap time.
struct LapPlan {
    /// `follower` and `from` are the guard at tick 0. The route must have a lap time, and a lap.
    LapPlan(const RouteFollower& follower, Vec2 from, TickCount delay, const Locomotion& locomotion);

    bool feasible() const { return speed > 0; }

    double leastSeconds = 0; ///< What waits and turns take, whatever the speed.
    double speed = 0;        ///< Fitted to the rest. 0 if there is no time left, or nowhere to walk.
    double lapTicks = 0;
    std::vector<double> arrivals; ///< In ticks, for each stop of the first lap.
};

/// Keeps a guard to a lap plan. It steers by the time left on every tick, so errors never add up.
class LapClock {
public:
    LapClock() = default;
    LapClock(std::shared_ptr<const LapPlan> plan, const RouteCursor& start) : m_plan(std::move(plan)), m_cursor(start)
    {
    }

    /// The speed for this tick, before the leg's own factor. Call it before each step of the follower.
    double speedAt(Tick now, const RouteFollower& follower, const Walker& walker, const Locomotion& locomotion);
    /// How long a follower that is held at a waypoint should wait there.
    TickCount waitAt(Tick now, const RouteFollower& follower);
    /// The guard has been off its round, and may cut its waits short until it is on time again.
    void disturb() { m_catchingUp = true; }

    Tick due() const;
    void transfer(StateArchive& archive);

private:
    std::shared_ptr<const LapPlan> m_plan;
    RouteCursor m_cursor;
    std::uint32_t m_stop = 0;
    bool m_catchingUp = false;
    std::int64_t m_lap = 0;
};

} // namespace patrol
