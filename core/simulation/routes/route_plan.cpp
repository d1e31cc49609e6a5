#include "core/simulation/routes/route_plan.h"

#include "core/geometry/angle.h"

namespace patrol {

RoutePlan::RoutePlan(const Route& route, const WalkableArea& area)
    : m_mode(route.mode), m_lapSeconds(route.lap), m_area(area)
{
    m_waypoints.reserve(route.points.size());
    m_details.reserve(route.points.size());
    for (const Waypoint& waypoint : route.points) {
        m_waypoints.push_back({area.standingPlace(waypoint.at), waypoint.wait, waypoint.speed});
        m_span = std::max(m_span, distance(m_waypoints.front().place, m_waypoints.back().place));
        m_details.push_back({.meet = waypoint.meet, .next = waypoint.next});
        for (const double look : waypoint.looks)
            m_details.back().looks.push_back(directionOf(look));
        m_hasMeetings = m_hasMeetings || !waypoint.meet.empty();
        m_hasBranches = m_hasBranches || !waypoint.next.empty();
    }
}

std::optional<std::size_t> RoutePlan::stopsInLap(const RouteCursor& start) const
{
    if (m_hasBranches || m_mode == RouteMode::Random || size() < 2)
        return std::nullopt;
    if (m_mode == RouteMode::Once)
        return start.backward ? start.index + 1 : size() - start.index;
    return m_mode == RouteMode::PingPong ? 2 * (size() - 1) : size();
}

std::shared_ptr<const Path> RoutePlan::leg(std::uint32_t from, std::uint32_t to) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_legs.find({from, to}); known != m_legs.end())
        return known->second;
    auto path = std::make_shared<const Path>(m_area.approach(m_waypoints[from].place, m_waypoints[to].place));
    // A random route has a leg for every pair of stops, which for a long one is too many to keep.
    constexpr std::size_t legsKeptForEachStop = 16;
    if (m_legs.size() < legsKeptForEachStop * m_waypoints.size())
        m_legs.emplace(std::pair(from, to), path);
    return path;
}

} // namespace patrol
