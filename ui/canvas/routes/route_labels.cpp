#include "ui/canvas/routes/route_labels.h"

#include "core/editing/shapes.h"
#include "core/geometry/angle.h"
#include "ui/canvas/routes/waypoint_layout.h"
#include "ui/canvas/scenery/link_painting.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/style/numbers.h"

#include <QCoreApplication>

#include <set>
#include <string_view>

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

constexpr double knobRoom = 6;

void keepKnobClear(QPointF waypoint, double degrees, LabelLayout& labels)
{
    labels.keepClear(waypoint + toPoint(directionOf(degrees) * lookReach), knobRoom);
}

void keepOffersClear(const Frame& frame, const Route& route, std::size_t index, LabelLayout& labels)
{
    const WaypointOffers offers = offersOf(route, index);
    for (const double degrees : {offers.look, offers.link})
        keepKnobClear(frame.view.toScreen(route.points[index].at), degrees, labels);
}

struct WaypointNotes {
    bool numbers = true;
    bool waits = true;
};

void addWaypointLabels(const Frame& frame, const Route& route, const QColor& colour, WaypointNotes notes,
                       LabelLayout& labels)
{
    // Wide enough for a guard to walk by without the label having to move.
    constexpr double gap = 12;
    for (std::size_t i = 0; i < route.points.size(); ++i) {
        const QPointF centre = frame.view.toScreen(route.points[i].at);
        const QString wait = notes.waits ? waitText(route.points[i].wait) : QString();
        labels.keepClear(centre, 4);
        for (const double look : route.points[i].looks)
            keepKnobClear(centre, look, labels);
        if (notes.numbers || !wait.isEmpty()) {
            labels.add({centre, labelSideOf(route, i), gap, wait, frame.colours.ink,
                        notes.numbers ? QString::number(i) : QString(), colour,
                        route.points[i].looks.empty() ? 0 : lookReach + knobRoom});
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

/// Without its words, a wait still shows as a ring.
bool hasRoomForWaits(const Viewport& view, const Level& level, const std::vector<std::size_t>& routes)
{
    constexpr double pixelsForEach = 80'000;
    const Rect visible = view.visible();
    std::ptrdiff_t waits = 0;
    for (const std::size_t route : routes) {
        waits += std::ranges::count_if(level.routes[route].points, [&](const Waypoint& point) {
            return point.wait.most > 0 && visible.contains(point.at);
        });
    }
    return static_cast<double>(waits) * pixelsForEach <= view.size.width() * view.size.height();
}

std::set<std::string_view> routesOfSelectedGuards(const Level& level, const Selection& selection)
{
    std::set<std::string_view> routes;
    for (const Guard& guard : level.guards) {
        if (selection.contains(guard.id))
            routes.insert(guard.route);
    }
    return routes;
}

} // namespace

void addRouteLabels(const Frame& frame, const Level& level, const Selection& selection, LabelLayout& labels)
{
    constexpr std::size_t mostSelected = 8;
    constexpr std::size_t mostPoints = 200;
    const bool hasFewSelected = !selection.empty() && selection.entities.size() <= mostSelected;
    const auto walked = hasFewSelected ? routesOfSelectedGuards(level, selection) : std::set<std::string_view>();
    const auto isSingledOut = [&](const Route& route) {
        return hasFewSelected && (selection.contains(route.id) || walked.contains(route.name)) && !route.hidden &&
               route.points.size() <= mostPoints;
    };
    for (std::size_t i = 0; i < level.routes.size() && hasFewSelected; ++i) {
        const Route& route = level.routes[i];
        if (!isSingledOut(route))
            continue;
        addWaypointLabels(frame, route, frame.colours.ofRoute(i), {}, labels);
        if (selection.points.size() == 1) {
            const PointRef point = *selection.points.begin();
            if (point.shape == route.id && point.index < route.points.size())
                keepOffersClear(frame, route, point.index, labels);
        }
    }
    const std::vector<std::size_t> inView = routesToLabel(frame, level);
    const WaypointNotes notes{frame.overlays.waypointNumbers, hasRoomForWaits(frame.view, level, inView)};
    for (const std::size_t i : inView) {
        const Route& route = level.routes[i];
        if (!isSingledOut(route) && hasRoomForNotes(route, frame.view))
            addWaypointLabels(frame, route, frame.colours.ofRoute(i), notes, labels);
    }
    if (!inView.empty())
        addLinkLabels(frame, level, labels);
    if (level.goal && !level.goal->hidden)
        labels.keepClear(frame.view.toScreen(level.goal->position), 8);
}

} // namespace patrol::ui
