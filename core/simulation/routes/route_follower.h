#pragma once

#include "core/simulation/routes/route_plan.h"
#include "core/simulation/routes/walker.h"
#include "core/steering/route_cursor.h"

namespace patrol {

/// One walker's progress along a route.
class RouteFollower {
public:
    /// With no route.
    RouteFollower() = default;
    RouteFollower(const RoutePlan& route, RouteCursor start) : m_route(&route), m_cursor(start) {}

    const RoutePlan* route() const { return m_route; }
    const RouteCursor& cursor() const { return m_cursor; }
    TickCount waitLeft() const { return m_waitLeft; }
    /// Whether it has reached the end of a `once` route and waited there.
    bool finished() const;

    /// One tick of walking or waiting.
    void step(Walker& walker, const Locomotion& locomotion, double speed, Random& random)
    {
        if (m_phase != Phase::Walking && !prepareToWalk(walker, locomotion, speed, random))
            return;
        walker.walk(locomotion, speed * m_legSpeed, m_ending);
        if (walker.pathFollower.endsWithin(locomotion.reach, walker.position))
            arrive(walker, locomotion, random);
    }

    void shortenWait(TickCount most) { m_waitLeft = std::min(m_waitLeft, most); }
    /// After the walker has done something else. Its target is still the same waypoint.
    void resume(const Walker& walker, const Locomotion& locomotion);

private:
    enum class Phase : std::uint8_t { SettingOut, Walking, Waiting, Staying };

    bool prepareToWalk(Walker& walker, const Locomotion& locomotion, double speed, Random& random);
    void arrive(Walker& walker, const Locomotion& locomotion, Random& random);
    void leave(Walker& walker, const Locomotion& locomotion, Random& random);
    void beginLeg();
    const WaypointPlan& target() const { return m_route->stop(m_cursor.index); }
    bool atEnd() const { return m_cursor.atEnd(m_route->mode(), m_route->size()); }

    // What the ordinary tick needs of the target is copied here, so that it does not touch the route.
    double m_legSpeed = 1;
    Ending m_ending = Ending::PassThrough;
    Phase m_phase = Phase::SettingOut;
    TickCount m_waitLeft = 0;
    const RoutePlan* m_route = nullptr;
    RouteCursor m_cursor;
};

} // namespace patrol
