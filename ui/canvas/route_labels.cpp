#include "ui/canvas/route_labels.h"

#include "core/editing/shapes.h"
#include "core/geometry/angle.h"
#include "ui/canvas/link_painting.h"
#include "ui/canvas/scenery_painting.h"
#include "ui/style/numbers.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

QString waitText(const Wait& wait)
{
    if (wait.most <= 0)
        return {};
    if (wait.least == wait.most)
        return QCoreApplication::translate("Canvas", "wait %1 s").arg(shortNumber(wait.most));
    return QCoreApplication::translate("Canvas", "wait %1–%2 s").arg(shortNumber(wait.least), shortNumber(wait.most));
}

/// Away from both of the waypoint's legs, where a label covers neither.
Vec2 openSide(const Route& route, std::size_t index)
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

void addWaypointLabels(const Frame& frame, const Route& route, const QColor& colour, bool withNumbers,
                       LabelLayout& labels)
{
    // Wide enough for a guard to walk by without the label having to move.
    constexpr double gap = 12;
    for (std::size_t i = 0; i < route.points.size(); ++i) {
        const QPointF centre = frame.view.toScreen(route.points[i].at);
        const QString wait = waitText(route.points[i].wait);
        labels.keepClear(centre, 4);
        if (withNumbers || !wait.isEmpty()) {
            labels.add({centre, openSide(route, i), gap, wait, frame.colours.ink,
                        withNumbers ? QString::number(i) : QString(), colour});
        }
    }
}

/// Their indices. None if they have too many points between them.
std::vector<std::size_t> routesToLabel(const Frame& frame, const Level& level)
{
    const Rect visible = frame.view.visible();
    std::vector<std::size_t> routes;
    std::size_t points = 0;
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        if (level.routes[i].hidden || !boundsOf(level.routes[i]).intersects(visible))
            continue;
        points += level.routes[i].points.size();
        if (points > mostNotedWaypoints)
            return {};
        routes.push_back(i);
    }
    return routes;
}

} // namespace

void addRouteLabels(const Frame& frame, const Level& level, const Selection& selection, LabelLayout& labels)
{
    constexpr std::size_t mostSelected = 8;
    constexpr std::size_t mostPoints = 200;
    const auto isSingledOut = [&](const Route& route) {
        return selection.entities.size() <= mostSelected && selection.contains(route.id) && !route.hidden &&
               route.points.size() <= mostPoints;
    };
    for (std::size_t i = 0; i < level.routes.size() && !selection.empty(); ++i) {
        if (isSingledOut(level.routes[i]))
            addWaypointLabels(frame, level.routes[i], routeColour(i), true, labels);
    }
    const std::vector<std::size_t> inView = routesToLabel(frame, level);
    for (const std::size_t i : inView) {
        const Route& route = level.routes[i];
        if (!isSingledOut(route) && hasRoomForNotes(route, frame.view))
            addWaypointLabels(frame, route, routeColour(i), frame.overlays.waypointNumbers, labels);
    }
    if (!inView.empty())
        addLinkLabels(frame, level, labels);
    if (level.goal && !level.goal->hidden)
        labels.keepClear(frame.view.toScreen(level.goal->position), 8);
}

} // namespace patrol::ui
