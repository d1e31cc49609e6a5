#include "ui/canvas/scenery/link_painting.h"

#include "ui/document/conversions.h"

#include <QCoreApplication>

#include <map>

namespace patrol::ui {

namespace {

/// Shorter links, in pixels, have no room for a label.
constexpr double leastLabelledLink = 70;

/// Calls `visit` with the curve of each branch in view, its chance and its route's colour.
template <typename Visitor>
void forEachBranch(const Frame& frame, const Level& level, const Visitor& visit)
{
    const Rect exposed = frame.exposed();
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        const Route& route = level.routes[i];
        if (route.hidden)
            continue;
        for (const Waypoint& waypoint : route.points) {
            double totalWeight = 0;
            for (const Branch& branch : waypoint.next)
                totalWeight += branch.weight;
            for (const Branch& branch : waypoint.next) {
                const Vec2 target = route.points[static_cast<std::size_t>(branch.to)].at;
                if (target != waypoint.at && Rect::spanning(waypoint.at, target).intersects(exposed))
                    visit(branchCurve(frame.view.toScreen(waypoint.at), frame.view.toScreen(target)),
                          branch.weight / totalWeight, frame.colours.ofRoute(i));
            }
        }
    }
}

/// Calls `visit` with the name of each meeting in view, its waypoints' pixels and their middle.
template <typename Visitor>
void forEachMeeting(const Frame& frame, const Level& level, const Visitor& visit)
{
    std::map<std::string_view, std::vector<Vec2>> meetings;
    for (const Route& route : level.routes) {
        for (const Waypoint& waypoint : route.points) {
            if (!route.hidden && !waypoint.meet.empty())
                meetings[waypoint.meet].push_back(waypoint.at);
        }
    }
    for (const auto& [name, places] : meetings) {
        if (!Rect::around(places).intersects(frame.exposed()))
            continue;
        const QPolygonF pixels = frame.view.toScreen(places);
        QPointF middle;
        for (const QPointF pixel : pixels)
            middle += pixel / static_cast<double>(pixels.size());
        visit(name, pixels, middle);
    }
}

void paintBranch(const Frame& frame, const QPainterPath& curve, double chance, const QColor& colour)
{
    frame.painter.setPen(QPen(colour, 1.6, chance > 0 ? Qt::SolidLine : Qt::DotLine));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawPath(curve);
    const QPointF tip = curve.pointAtPercent(std::max(1 - 8 / curve.length(), 0.5));
    drawArrowHead(frame.painter, tip, normalised(toVec2(curve.currentPosition() - tip)), 8, colour);
}

/// A diamond round each waypoint, and a spoke from each to their middle.
void paintMeeting(const Frame& frame, const QPolygonF& pixels, QPointF middle)
{
    constexpr double size = 11;
    const QColor colour = frame.colours.curtain;
    frame.painter.setBrush(Qt::NoBrush);
    for (const QPointF pixel : pixels) {
        frame.painter.setPen(QPen(colour, 1.5));
        frame.painter.drawPolygon(QPolygonF{{0, -size}, {size, 0}, {0, size}, {-size, 0}}.translated(pixel));
        frame.painter.setPen(QPen(colour, 1.3, Qt::DashDotLine));
        if (const QLineF spoke(pixel, middle); spoke.length() > size)
            frame.painter.drawLine(spoke.pointAt(size / spoke.length()), middle);
    }
}

} // namespace

void paintLinks(const Frame& frame, const Level& level)
{
    forEachBranch(frame, level, [&](const QPainterPath& curve, double chance, const QColor& colour) {
        paintBranch(frame, curve, chance, colour);
    });
    forEachMeeting(frame, level, [&](std::string_view /*name*/, const QPolygonF& pixels, QPointF middle) {
        paintMeeting(frame, pixels, middle);
    });
}

void addLinkLabels(const Frame& frame, const Level& level, LabelLayout& labels)
{
    forEachBranch(frame, level, [&](const QPainterPath& curve, double chance, const QColor& /*colour*/) {
        if (curve.length() >= leastLabelledLink) {
            labels.add({curve.pointAtPercent(0.4),
                        {0, -1},
                        2,
                        QCoreApplication::translate("Canvas", "%1%").arg(qRound(100 * chance)),
                        frame.colours.ink});
        }
    });
    forEachMeeting(frame, level, [&](std::string_view name, const QPolygonF& pixels, QPointF middle) {
        const bool hasRoom = QLineF(pixels.front(), middle).length() >= leastLabelledLink / 2;
        labels.add({middle, {0, -1}, hasRoom ? 7.0 : 28.0, toQString(name), frame.colours.curtain});
    });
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
