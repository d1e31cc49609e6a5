#pragma once

#include "core/base/random.h"
#include "core/model/route.h"
#include "core/simulation/routes/walkable_area.h"
#include "core/steering/route_cursor.h"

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
    std::optional<double> lapSeconds() const { return m_lapSeconds; }
    const std::vector<Vec2>& looksAt(std::size_t index) const { return m_details[index].looks; }
    std::string_view meetingAt(std::size_t index) const
    {
        return m_hasMeetings ? m_details[index].meet : std::string_view();
    }
    bool hasMeetings() const { return m_hasMeetings; }
    /// Whether the route is so small that a walker who came within reach of one stop would be at the next as well.
    bool isCramped(double reach) const
    {
        constexpr double mostSpanInReaches = 2.5;
        return m_span < mostSpanInReaches * reach && size() > 1;
    }

    bool endsAt(const RouteCursor& cursor) const { return cursor.atEnd(m_mode, size(), branchesAt(cursor.index)); }
    void advance(RouteCursor& cursor, Random& random) const
    {
        cursor.advance(m_mode, size(), branchesAt(cursor.index), random);
    }
    /// How many waypoints make a lap. Nothing if their order is left to chance, or there is only one.
    std::optional<std::size_t> stopsInLap(const RouteCursor& start) const;

    /// The way between two stops. It is found when first wanted, and then shared.
    std::shared_ptr<const Path> leg(std::uint32_t from, std::uint32_t to) const;

private:
    /// What few waypoints have. It is kept apart so that a crowd's routes take less of the cache.
    struct Details {
        std::vector<Vec2> looks;
        std::string meet;
        std::vector<Branch> next;
    };

    std::span<const Branch> branchesAt(std::size_t index) const
    {
        return m_hasBranches ? m_details[index].next : std::span<const Branch>();
    }

    std::vector<WaypointPlan> m_waypoints;
    double m_span = 0; ///< From the first stop to the furthest.
    RouteMode m_mode;
    bool m_hasMeetings = false;
    bool m_hasBranches = false;
    std::vector<Details> m_details;
    std::optional<double> m_lapSeconds;
    const WalkableArea& m_area;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<std::uint32_t, std::uint32_t>, std::shared_ptr<const Path>> m_legs;
};

} // namespace patrol
