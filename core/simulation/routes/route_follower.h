#pragma once

#include "core/simulation/routes/route_plan.h"
#include "core/simulation/routes/walker.h"
#include "core/steering/route_cursor.h"

namespace patrol {

/// One walker's progress along a route.
class RouteFollower {
public:
    /// Where it is held on arriving.
    enum class Holds : std::uint8_t { Never, AtMeetings, Always };

    /// With no route.
    RouteFollower() = default;
    RouteFollower(const RoutePlan& route, RouteCursor start, Holds holds = Holds::Never)
        : m_route(&route), m_holds(holds), m_cursor(start)
    {
    }

    const RoutePlan* route() const { return m_route; }
    const RouteCursor& cursor() const { return m_cursor; }
    TickCount waitLeft() const { return m_waitLeft; }
    /// Whether it has reached the end of a `once` route and waited there.
    bool finished() const;
    bool walking() const { return m_phase == Phase::Walking || m_phase == Phase::SettingOut; }
    /// It has arrived, and its wait does not begin until release().
    bool held() const { return m_phase == Phase::Held; }
    /// Whether it has reached a waypoint that it will never leave.
    bool staying() const { return m_phase == Phase::Staying; }
    const WaypointPlan& target() const { return m_route->stop(m_cursor.index); }
    /// The name of the meeting at its target, if there is one.
    std::string_view meeting() const { return m_route->meetingAt(m_cursor.index); }

    /// One tick of walking or waiting.
    void step(Walker& walker, const Locomotion& locomotion, double speed, Random& random);
    /// Whether its next step is only to walk toward a waypoint that it will not stop at.
    bool passingThrough() const { return m_phase == Phase::Walking && m_ending == Ending::PassThrough; }
    double legSpeed() const { return m_legSpeed; }
    /// step() calls this once the walker is within reach of its target.
    void arrive(Walker& walker, const Locomotion& locomotion, Random& random);

    /// Begins a wait of this length, or goes on at once.
    void release(TickCount wait, Walker& walker, const Locomotion& locomotion, Random& random);
    /// After the walker has done something else. Its target is still the same waypoint.
    void resume(const Walker& walker, const Locomotion& locomotion);

    /// `walker` is null while it is doing something else.
    void transfer(StateArchive& archive, const Walker* walker);

private:
    enum class Phase : std::uint8_t { SettingOut, Walking, Held, Waiting, Staying };

    bool prepareToWalk(Walker& walker, const Locomotion& locomotion, double speed, Random& random);
    void leave(Walker& walker, const Locomotion& locomotion, Random& random);
    void beginLeg();
    std::optional<Vec2> look() const;
    bool meets() const { return m_holds != Holds::Never && !meeting().empty(); }

    // What the ordinary tick needs of the target is copied here, so that it does not touch the route.
    double m_legSpeed = 1;
    const RoutePlan* m_route = nullptr;
    Ending m_ending = Ending::PassThrough;
    Phase m_phase = Phase::SettingOut;
    Holds m_holds = Holds::Never;
    TickCount m_waitLeft = 0;
    TickCount m_wholeWait = 0;
    RouteCursor m_cursor;
};

} // namespace patrol
