#include "ui/canvas/link_painting.h"

#include "ui/document/conversions.h"

#include <QCoreApplication>

#include <map>

namespace patrol::ui {

namespace {

/// Shorter links, in pixels, have no room for a label.
constexpr double leastLabelledLink = 70;

void paintBranches(const Frame& frame, const Route& route, const Waypoint& waypoint)
{
    double totalWeight = 0;
    for (const Branch& branch : waypoint.next)
        totalWeight += branch.weight;
    const QColor colour = frame.colours.route;
    for (const Branch& branch : waypoint.next) {
        const Vec2 target = route.points[static_cast<std::size_t>(branch.to)].at;
        if (target == waypoint.at || !Rect::spanning(waypoint.at, target).intersects(frame.exposed()))
            continue;
        const QPainterPath curve = branchCurve(frame.view.toScreen(waypoint.at), frame.view.toScreen(target));
        frame.painter.setPen(QPen(colour, 1.6, branch.weight > 0 ? Qt::SolidLine : Qt::DotLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPath(curve);

        const double length = curve.length();
        const QPointF tip = curve.pointAtPercent(std::max(1 - 8 / length, 0.5));
        drawArrowHead(frame.painter, tip, normalised(toVec2(curve.currentPosition() - tip)), 8, colour);
        if (length >= leastLabelledLink) {
            const int percent = qRound(100 * branch.weight / totalWeight);
            drawLabel(frame, curve.pointAtPercent(0.4), QCoreApplication::translate("Canvas", "%1%").arg(percent),
                      colour);
        }
    }
}

/// A diamond round each waypoint, and a spoke from each to the name in their middle.
void paintMeeting(const Frame& frame, std::string_view name, const std::vector<Vec2>& places)
{
    constexpr double size = 11;
    if (!Rect::around(places).intersects(frame.exposed()))
        return;
    const QPolygonF pixels = frame.view.toScreen(places);
    QPointF middle;
    for (const QPointF pixel : pixels)
        middle += pixel / static_cast<double>(pixels.size());

    const QColor colour = frame.colours.curtain;
    frame.painter.setBrush(Qt::NoBrush);
    for (const QPointF pixel : pixels) {
        frame.painter.setPen(QPen(colour, 1.5));
        frame.painter.drawPolygon(QPolygonF{{0, -size}, {size, 0}, {0, size}, {-size, 0}}.translated(pixel));
        frame.painter.setPen(QPen(colour, 1.3, Qt::DashDotLine));
        if (const QLineF spoke(pixel, middle); spoke.length() > size)
            frame.painter.drawLine(spoke.pointAt(size / spoke.length()), middle);
    }
    const QString label =
        frame.painter.fontMetrics().elidedText(toQString(name), Qt::ElideRight, qRound(1.6 * markReach));
    const bool hasRoom = QLineF(pixels.front(), middle).length() >= leastLabelledLink / 2;
    drawLabel(frame, middle - QPointF(0, hasRoom ? 14 : 34), label, colour);
}

} // namespace

void paintLinks(const Frame& frame, const Level& level)
{
    std::map<std::string_view, std::vector<Vec2>> meetings;
    for (const Route& route : level.routes) {
        if (route.hidden)
            continue;
        for (const Waypoint& waypoint : route.points) {
            paintBranches(frame, route, waypoint);
            if (!waypoint.meet.empty())
                meetings[waypoint.meet].push_back(waypoint.at);
        }
    }
    for (const auto& [name, places] : meetings)
        paintMeeting(frame, name, places);
}

QPainterPath branchCurve(QPointF from, QPointF to)
{
    // The curve strays half as far as its control point, and so stays within a mark's reach of its route.
    const Vec2 chord = toVec2(to - from);
    const Vec2 bow = truncated(perpendicular(chord) / 4, markReach * 0.75);
    QPainterPath curve(from);
    curve.quadTo((from + to) / 2 + toPoint(bow), to);
    return curve;
}

} // namespace patrol::ui
