#include "ui/canvas/scenery_painting.h"

#include "core/editing/shapes.h"
#include "core/geometry/angle.h"
#include "ui/canvas/link_painting.h"
#include "ui/style/numbers.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

enum class RouteDetail : std::uint8_t { Lines, Arrows, Notes };

QString waitText(const Wait& wait)
{
    if (wait.least == wait.most)
        return QCoreApplication::translate("Canvas", "%1 s").arg(shortNumber(wait.most));
    return QCoreApplication::translate("Canvas", "%1–%2 s").arg(shortNumber(wait.least), shortNumber(wait.most));
}

/// One head for a way that is walked in one direction, two back to back for one that is walked in both.
void paintDirection(const Frame& frame, const QLineF& line, RouteMode mode)
{
    constexpr double size = 9;
    if (line.length() < 3.5 * size || mode == RouteMode::Random)
        return;
    const Vec2 along = normalised(toVec2(line.p2() - line.p1()));
    const bool bothWays = mode == RouteMode::PingPong;
    const QPointF lead = toPoint(along * (bothWays ? size + 1 : size / 2));
    drawArrowHead(frame.painter, line.center() + lead, along, size, frame.colours.route);
    if (bothWays)
        drawArrowHead(frame.painter, line.center() - lead, -along, size, frame.colours.route);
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

void paintRoute(const Frame& frame, const Route& route, const LegDetours& detours, RouteDetail detail)
{
    QPainter& painter = frame.painter;
    const QPolygonF corners = frame.view.toScreen(placesOf(route));
    const bool isPlain = detail == RouteDetail::Lines;
    // A random route has no fixed legs, so its lines only show which waypoints belong together.
    const Qt::PenStyle style = route.mode == RouteMode::Random && !isPlain ? Qt::DotLine : Qt::SolidLine;
    const QPen walked(frame.colours.route, isPlain ? 0 : 1.6, style, Qt::RoundCap, Qt::RoundJoin);

    for (std::size_t leg = 0; leg < segmentCount(route); ++leg) {
        const auto from = static_cast<qsizetype>(leg);
        QPolygonF way{corners[from], corners[(from + 1) % corners.size()]};
        // The waypoint's branches are walked instead, and are drawn with the links.
        if (!isPlain && !route.points[leg].next.empty() && route.mode != RouteMode::PingPong) {
            painter.setPen(QPen(withAlpha(frame.colours.route, 110), 0, Qt::DashLine));
            painter.drawPolyline(way);
            continue;
        }
        if (const auto detour = detours.find(leg); detour != detours.end()) {
            painter.setPen(QPen(withAlpha(frame.colours.route, 110), 0, Qt::DashLine));
            if (!isPlain)
                painter.drawPolyline(way);
            way = frame.view.toScreen(detour->second);
        }
        painter.setPen(walked);
        painter.drawPolyline(way);
        if (!isPlain)
            paintDirection(frame, longestStretch(way), route.mode);
    }
    if (isPlain)
        return;

    painter.setPen(QPen(frame.colours.route, 1.4));
    painter.setBrush(frame.colours.floor);
    for (const QPointF& corner : corners)
        painter.drawEllipse(corner, 3, 3);
    const QSizeF size = corners.boundingRect().size();
    const bool hasRoom =
        corners.size() == 1 || size.width() + size.height() >= 28.0 * static_cast<double>(corners.size());
    if (detail == RouteDetail::Notes && hasRoom)
        paintWaypointNotes(frame, route, frame.colours.faintInk, frame.overlays.waypointNumbers);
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

} // namespace

void paintWaypointNotes(const Frame& frame, const Route& route, const QColor& colour, bool withNumbers)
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
        QStringList parts;
        if (withNumbers)
            parts << QString::number(i);
        if (waypoint.wait.most > 0) {
            parts << waitText(waypoint.wait);
            frame.painter.setPen(QPen(colour, 1.2));
            frame.painter.setBrush(Qt::NoBrush);
            frame.painter.drawEllipse(centre, 6.5, 6.5);
        }
        if (parts.isEmpty())
            continue;
        const QString text = parts.join(QStringLiteral(" · "));
        const Vec2 side = openSide(route, i);
        const double halfWidth = frame.painter.fontMetrics().horizontalAdvance(text) / 2.0;
        drawLabel(frame, centre + QPointF(side.x * (halfWidth + 12), side.y * 17), text, colour);
    }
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
        detail = pointsInView <= 120 ? RouteDetail::Notes : RouteDetail::Arrows;
    for (const auto& [route, bent] : shown)
        paintRoute(frame, *route, *bent, detail);
    if (detail != RouteDetail::Lines)
        paintLinks(frame, level);
}

} // namespace patrol::ui
