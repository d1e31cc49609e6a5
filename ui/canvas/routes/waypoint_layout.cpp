#include "ui/canvas/routes/waypoint_layout.h"

#include "core/editing/shapes.h"
#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol::ui {

namespace {

/// The middle of the widest gap between these directions, where one more knob covers none of theirs.
double freestDirection(std::vector<double> taken)
{
    for (double& degrees : taken)
        degrees = wrappedAngle(degrees);
    std::ranges::sort(taken);
    taken.push_back(taken.front() + 360);
    std::size_t widest = 0;
    for (std::size_t gap = 1; gap + 1 < taken.size(); ++gap) {
        if (taken[gap + 1] - taken[gap] > taken[widest + 1] - taken[widest])
            widest = gap;
    }
    return (taken[widest] + taken[widest + 1]) / 2;
}

} // namespace

Vec2 labelSideOf(const Route& route, std::size_t index)
{
    const std::size_t count = route.points.size();
    const Vec2 at = route.points[index].at;
    Vec2 away;
    if (index > 0 || isClosed(route))
        away += normalised(at - route.points[(index + count - 1) % count].at);
    if (index + 1 < count || isClosed(route))
        away += normalised(at - route.points[(index + 1) % count].at);
    if (length(away) < 0.1)
        away = count > 1 ? perpendicular(route.points[(index + 1) % count].at - at) : Vec2{};
    away = away == Vec2{} ? Vec2{0, -1} : normalised(away);

    const auto isInTheWay = [&](double look) { return dot(directionOf(look), away) > 0.5; };
    if (std::ranges::any_of(route.points[index].looks, isInTheWay))
        away = perpendicular(away);
    // Below is where a guard's name goes, and a guard is most often seen on the first waypoint.
    return index == 0 && away.y > 0 ? Vec2{away.x, -away.y} : away;
}

WaypointOffers offersOf(const Route& route, std::size_t index)
{
    const Waypoint& waypoint = route.points[index];
    std::vector<double> taken = waypoint.looks;
    taken.push_back(angleOf(labelSideOf(route, index)));
    // On a leg, the link's arrowhead would pass for the route's own.
    const std::size_t count = route.points.size();
    for (const std::size_t neighbour : {(index + 1) % count, (index + count - 1) % count})
        taken.push_back(angleOf(route.points[neighbour].at - waypoint.at));
    const double look = freestDirection(taken);
    taken.push_back(look);
    return {look, freestDirection(taken)};
}

} // namespace patrol::ui
