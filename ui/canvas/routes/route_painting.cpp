#include "ui/canvas/scenery/scenery_painting.h"

#include "core/editing/shapes.h"
#include "core/geometry/angle.h"
#include "ui/canvas/scenery/link_painting.h"

namespace patrol::ui {

namespace {

enum class RouteDetail : std::uint8_t { Lines, Arrows, Notes };

/// One head for a way that is walked in one direction, two back to back for one that is walked in both.
void paintDirection(const Frame& frame, const QLineF& line, RouteMode mode, const QColor& colour)
{
    constexpr double size = 9;
    if (line.length() < 3.5 * size || mode == RouteMode::Random)
        return;
    const Vec2 along = normalised(toVec2(line.p2() - line.p1()));
    const bool bothWays = mode == RouteMode::PingPong;
    const QPointF lead = toPoint(along * (bothWays ? size + 1 : size / 2));
    drawArrowHead(frame.painter, line.center() + lead, along, size, colour);
    if (bothWays)
        drawArrowHead(frame.painter, line.center() - lead, -along, size, colour);
}

QLineF longestStretch(const QPolygonF& way)
{
    QLineF longest;
    for (qsizetype i = 1; i < way.size(); ++i) {
        if (const QLineF stretch(way[i - 1], way[i]); stretch.length() > longest.length())
            longest = stretch;
    }
    return longest;
}

void paintRoute(const Frame& frame, const Route& route, const LegDetours& detours, const QColor& colour,
                RouteDetail detail)
{
    QPainter& painter = frame.painter;
    const QPolygonF corners = frame.view.toScreen(placesOf(route));
    const bool isPlain = detail == RouteDetail::Lines;
    // A random route has no fixed legs, so its lines only show which waypoints belong together.
    const Qt::PenStyle style = route.mode == RouteMode::Random && !isPlain ? Qt::DotLine : Qt::SolidLine;
    const QPen walked(colour, isPlain ? 0 : 1.6, style, Qt::RoundCap, Qt::RoundJoin);

    for (std::size_t leg = 0; leg < segmentCount(route); ++leg) {
        const auto from = static_cast<qsizetype>(leg);
        QPolygonF way{corners[from], corners[(from + 1) % corners.size()]};
        // The waypoint's branches are walked instead, and are drawn with the links.
        if (!isPlain && !route.points[leg].next.empty() && route.mode != RouteMode::PingPong) {
            painter.setPen(QPen(withAlpha(colour, 110), 0, Qt::DashLine));
            painter.drawPolyline(way);
            continue;
        }
        if (const auto detour = detours.find(leg); detour != detours.end()) {
            painter.setPen(QPen(withAlpha(colour, 110), 0, Qt::DashLine));
            if (!isPlain)
                painter.drawPolyline(way);
            way = frame.view.toScreen(detour->second);
        }
        painter.setPen(walked);
        painter.drawPolyline(way);
        if (!isPlain)
            paintDirection(frame, longestStretch(way), route.mode, colour);
    }
    if (isPlain)
        return;

    painter.setPen(QPen(colour, 1.4));
    painter.setBrush(frame.colours.floor);
    for (const QPointF& corner : corners)
        painter.drawEllipse(corner, 3, 3);
    if (detail == RouteDetail::Notes && hasRoomForNotes(route, frame.view))
        paintWaypointMarks(frame, route, colour);
}

} // namespace

void paintWaypointMarks(const Frame& frame, const Route& route, const QColor& colour)
{
    const Rect exposed = frame.exposed();
    for (std::size_t i = 0; i < route.points.size(); ++i) {
        const Waypoint& waypoint = route.points[i];
        if (!exposed.contains(waypoint.at))
            continue;
        const QPointF centre = frame.view.toScreen(waypoint.at);
        for (const double look : waypoint.looks) {
            const QPointF along = toPoint(directionOf(look));
            drawArrow(frame.painter, centre + along * 7, centre + along * (lookReach - 3), colour, 1.2);
        }
        if (waypoint.wait.most > 0) {
            frame.painter.setPen(QPen(colour, 1.2));
            frame.painter.setBrush(Qt::NoBrush);
            frame.painter.drawEllipse(centre, 6.5, 6.5);
        }
    }
}

bool hasRoomForNotes(const Route& route, const Viewport& view)
{
    const Rect bounds = boundsOf(route);
    const auto count = static_cast<double>(route.points.size());
    return count == 1 || (bounds.width + bounds.height) * view.scale >= 28 * count;
}

void paintRoutes(const Frame& frame, const Level& level, const RouteDetours& detours)
{
    const Rect exposed = frame.exposed();
    const Rect visible = frame.view.visible();
    const LegDetours none;
    std::vector<std::pair<const Route*, const LegDetours*>> shown;
    std::size_t pointsInView = 0;
    for (const Route& route : level.routes) {
        const auto found = detours.find(route.id);
        const LegDetours& bent = found == detours.end() ? none : found->second;
        const Rect bounds = boundsOf(route);
        pointsInView += bounds.intersects(visible) ? route.points.size() : 0;
        const auto isExposed = [&](const auto& leg) { return Rect::around(leg.second).intersects(exposed); };
        if (!route.hidden && (bounds.intersects(exposed) || std::ranges::any_of(bent, isExposed)))
            shown.emplace_back(&route, &bent);
    }

    RouteDetail detail = RouteDetail::Lines;
    if (pointsInView <= 600)
        detail = pointsInView <= mostNotedWaypoints ? RouteDetail::Notes : RouteDetail::Arrows;
    for (const auto& [route, bent] : shown) {
        // In a tangle, a few colours tell nothing apart, and they hide the guards.
        const auto index = static_cast<std::size_t>(route - level.routes.data());
        paintRoute(frame, *route, *bent,
                   detail == RouteDetail::Lines ? frame.colours.route : frame.colours.ofRoute(index), detail);
    }
    if (detail != RouteDetail::Lines)
        paintLinks(frame, level);
}

} // namespace patrol::ui
