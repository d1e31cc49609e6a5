#include "core/editing/links/link_edits.h"

#include "core/editing/links/waypoint_links.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <utility>

namespace patrol {

namespace {

template <typename SomeLevel>
auto* linkedWaypoint(SomeLevel& level, PointRef point)
{
    auto* route = findById(level.routes, point.shape);
    return route && point.index < route->points.size() ? &route->points[point.index] : nullptr;
}

std::string newMeetingName(const Level& level)
{
    for (int number = 1;; ++number) {
        if (std::string name = "Meeting" + std::to_string(number); waypointsOfMeeting(level, name).empty())
            return name;
    }
}

/// Where a guard who walks forward may go from a waypoint that has no branches.
std::vector<std::size_t> ordinarySuccessors(const Route& route, std::size_t index)
{
    const std::size_t count = route.points.size();
    if (route.mode == RouteMode::Random || count < 2)
        return {};
    if (route.mode == RouteMode::PingPong && index > 0)
        return index + 1 < count ? std::vector{index - 1, index + 1} : std::vector{index - 1};
    if (route.mode == RouteMode::Once && index + 1 == count)
        return {};
    return {(index + 1) % count};
}

} // namespace

std::vector<PointRef> waypointsOfMeeting(const Level& level, std::string_view meeting)
{
    std::vector<PointRef> points;
    for (const Route& route : level.routes) {
        for (std::size_t index = 0; index < route.points.size(); ++index) {
            if (route.points[index].meet == meeting)
                points.push_back({route.id, index});
        }
    }
    return points;
}

bool canMeet(const Level& level, const std::set<PointRef>& points)
{
    std::set<EntityId> routes;
    for (const PointRef point : points) {
        if (!routes.contains(point.shape) && linkedWaypoint(level, point))
            routes.insert(point.shape);
        if (routes.size() > 1)
            return true;
    }
    return false;
}

void setMeeting(Level& level, const std::set<PointRef>& points)
{
    std::string name;
    for (const PointRef point : points) {
        if (const Waypoint* waypoint = linkedWaypoint(level, point); waypoint && name.empty())
            name = waypoint->meet;
    }
    if (name.empty())
        name = newMeetingName(level);
    for (const PointRef point : points) {
        if (Waypoint* waypoint = linkedWaypoint(level, point); waypoint && waypoint->meet != name) {
            leaveMeeting(level, point);
            waypoint->meet = name;
        }
    }
}

void leaveMeeting(Level& level, PointRef waypoint)
{
    Waypoint* leaving = linkedWaypoint(level, waypoint);
    if (!leaving || leaving->meet.empty())
        return;
    const std::vector<PointRef> left = waypointsOfMeeting(level, std::exchange(leaving->meet, {}));
    if (left.size() == 1 &&
        std::ranges::count(level.guards, findById(level.routes, left.front().shape)->name, &Guard::route) < 2)
        linkedWaypoint(level, left.front())->meet.clear();
}

void addBranch(Level& level, PointRef from, std::size_t to)
{
    Waypoint* waypoint = linkedWaypoint(level, from);
    if (!waypoint || to == from.index || !linkedWaypoint(level, {from.shape, to}))
        return;
    std::vector<std::size_t> targets;
    if (waypoint->next.empty())
        targets = ordinarySuccessors(*findById(level.routes, from.shape), from.index);
    targets.push_back(to);
    for (const std::size_t target : targets) {
        if (std::ranges::count(waypoint->next, static_cast<int>(target), &Branch::to) == 0)
            waypoint->next.push_back({.to = static_cast<int>(target)});
    }
}

void removeBranchTo(Level& level, PointRef from, std::size_t to)
{
    Waypoint* waypoint = linkedWaypoint(level, from);
    if (!waypoint)
        return;
    std::vector<Branch>& next = waypoint->next;
    if (const auto branch = std::ranges::find(next, static_cast<int>(to), &Branch::to); branch != next.end())
        removeBranch(*waypoint, static_cast<std::size_t>(branch - next.begin()));

    const std::vector<std::size_t> ordinary = ordinarySuccessors(*findById(level.routes, from.shape), from.index);
    const auto isOrdinary = [](const Branch& branch, std::size_t index) {
        return branch == Branch{.to = static_cast<int>(index)};
    };
    if (std::ranges::equal(next, ordinary, isOrdinary))
        next.clear();
}

} // namespace patrol
