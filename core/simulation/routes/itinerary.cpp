#include "core/simulation/routes/itinerary.h"

#include <algorithm>

namespace patrol {

Itinerary::Itinerary(const Guard& guard)
    : m_intervals{
          {0, guard.delay > 0 ? RoutePhase::Delayed : RoutePhase::Walking, static_cast<std::uint32_t>(guard.start)}}
{
}

bool Itinerary::observe(const GuardView& guard, Tick tick)
{
    if (!m_intervals.empty()) {
        const RouteInterval last = m_intervals.back();
        if (last.phase == guard.routePhase && last.waypoint == guard.waypoint)
            return false;
        // A guard may set out, arrive and leave within a tick, so it need not have been seen walking.
        const auto isStopped = [](RoutePhase phase) {
            return phase == RoutePhase::Meeting || phase == RoutePhase::Waiting || phase == RoutePhase::Finished;
        };
        const bool isCounted = !m_arrivals.empty() && m_arrivals.back().waypoint == last.waypoint;
        if (!isCounted && (guard.waypoint != last.waypoint || isStopped(guard.routePhase)))
            m_arrivals.push_back({tick, last.waypoint});
    }
    m_intervals.push_back({tick, guard.routePhase, guard.waypoint});
    return true;
}

void Itinerary::forgetAfter(Tick tick)
{
    m_intervals.erase(std::ranges::upper_bound(m_intervals, tick, {}, &RouteInterval::from), m_intervals.end());
    m_arrivals.erase(std::ranges::upper_bound(m_arrivals, tick, {}, &Arrival::tick), m_arrivals.end());
}

std::optional<std::size_t> arrivalsPerLap(const Route& route)
{
    const std::size_t count = route.points.size();
    const bool hasBranches =
        std::ranges::any_of(route.points, [](const Waypoint& point) { return !point.next.empty(); });
    if (count < 2 || hasBranches || route.mode == RouteMode::Once || route.mode == RouteMode::Random)
        return std::nullopt;
    return route.mode == RouteMode::PingPong ? 2 * (count - 1) : count;
}

bool hasMeeting(const Route& route)
{
    return std::ranges::any_of(route.points, [](const Waypoint& point) { return !point.meet.empty(); });
}

} // namespace patrol
