#include "core/editing/links/waypoint_links.h"

#include <algorithm>
#include <utility>

namespace patrol {

namespace {

/// On a random route any leg may end at a waypoint, so the speed belongs to the waypoint itself.
bool hasFixedLegs(const Route& route)
{
    return route.mode != RouteMode::Random && !route.points.empty();
}

void dropWeightlessBranches(Waypoint& waypoint)
{
    if (std::ranges::all_of(waypoint.next, [](const Branch& branch) { return branch.weight == 0; }))
        waypoint.next.clear();
}

} // namespace

void renumberWaypoints(Level& level, Route& route, const std::function<std::size_t(std::size_t)>& newIndex)
{
    const auto follow = [&](int& index) { index = static_cast<int>(newIndex(static_cast<std::size_t>(index))); };
    for (Guard& guard : level.guards) {
        if (guard.route == route.name)
            follow(guard.start);
    }
    for (Waypoint& waypoint : route.points) {
        for (Branch& branch : waypoint.next)
            follow(branch.to);
    }
}

void removeBranch(Waypoint& waypoint, std::size_t branch)
{
    waypoint.next.erase(waypoint.next.begin() + static_cast<std::ptrdiff_t>(branch));
    dropWeightlessBranches(waypoint);
}

void dropBranchesTo(Route& route, const std::function<bool(std::size_t)>& isGone)
{
    for (Waypoint& waypoint : route.points) {
        std::erase_if(waypoint.next, [&](const Branch& branch) { return isGone(static_cast<std::size_t>(branch.to)); });
        dropWeightlessBranches(waypoint);
    }
}

void reverseLegSpeeds(Route& route)
{
    if (!hasFixedLegs(route))
        return;
    double speed = route.points.back().speed;
    for (Waypoint& waypoint : route.points)
        speed = std::exchange(waypoint.speed, speed);
}

void resetFirstLeg(Route& route)
{
    if (hasFixedLegs(route))
        route.points.front().speed = Waypoint().speed;
}

} // namespace patrol
