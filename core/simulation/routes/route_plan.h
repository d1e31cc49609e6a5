#pragma once

#include "core/base/random.h"
#include "core/model/route.h"
#include "core/simulation/routes/walkable_area.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace patrol {

/// A waypoint made ready to walk to.
struct WaypointPlan {
    Vec2 place; ///< The nearest to the waypoint that has room.
    Wait wait;
    std::optional<Vec2> look;
    double speed = 1;

    double drawWait(Random& random) const
    {
        return wait.least < wait.most ? random.between(wait.least, wait.most) : wait.least;
    }
};

/// A route as walkers of one radius take it. Thread-safe.
class RoutePlan {
public:
    RoutePlan(const Route& route, const WalkableArea& area);

    RouteMode mode() const { return m_mode; }
    std::size_t size() const { return m_waypoints.size(); }
    const WaypointPlan& stop(std::size_t index) const { return m_waypoints[index]; }

    /// The way between two stops. It is found when first wanted, and then shared.
    std::shared_ptr<const Path> leg(std::uint32_t from, std::uint32_t to) const;

private:
    std::vector<WaypointPlan> m_waypoints;
    RouteMode m_mode;
    const WalkableArea& m_area;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<std::uint32_t, std::uint32_t>, std::shared_ptr<const Path>> m_legs;
};

} // namespace patrol
