#include "ui/canvas/mission/mission_marks.h"

#include "core/geometry/angle.h"

#include <QPainterPath>

#include <array>

namespace patrol::ui {

namespace {

/// To be stroked, round the origin.
QPainterPath glyphOf(ItemRole role)
{
    QPainterPath path;
    switch (role) {
    case ItemRole::Key:
        path.addEllipse(QPointF(-2.6, 2.6), 2.4, 2.4);
        path.addPolygon(QPolygonF{{-0.9, 0.9}, {4, -4}, {5.6, -2.4}});
        path.addPolygon(QPolygonF{{1.8, -1.8}, {3.2, -0.4}});
        break;
    case ItemRole::Loot:
        path.addPolygon(QPolygonF{{-5.5, -1}, {-3, -4}, {3, -4}, {5.5, -1}, {0, 5.5}, {-5.5, -1}, {5.5, -1}});
        break;
    case ItemRole::Switch:
        path.arcMoveTo(QRectF(-4.6, -4.2, 9.2, 9.2), 130);
        path.arcTo(QRectF(-4.6, -4.2, 9.2, 9.2), 130, 280);
        path.addPolygon(QPolygonF{{0, -5.4}, {0, -0.4}});
        break;
    case ItemRole::Lure:
        path.addEllipse(QPointF(-3.6, 0), 0.9, 0.9);
        for (const double radius : {4.4, 8.0}) {
            const QRectF ring(-3.6 - radius, -radius, 2 * radius, 2 * radius);
            path.arcMoveTo(ring, -40);
            path.arcTo(ring, -40, 80);
        }
        break;
    }
    return path;
}

QPen glyphPen(const QColor& colour)
{
    return {colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

QColor roleColour(const Colours& colours, ItemRole role)
{
    const std::array byRole{colours.vehicle, colours.caution, colours.fence, colours.noise};
    return byRole.at(static_cast<std::size_t>(role));
}

std::vector<QColor> itemColours(const Colours& colours, const Level& level)
{
    const std::array ofKeys{colours.vehicle, colours.danger, colours.good, colours.curtain, colours.selection};
    std::vector<QColor> result;
    std::size_t keys = 0;
    for (const Item& item : level.items) {
        const ItemRole role = roleOf(item);
        result.push_back(role == ItemRole::Key ? ofKeys.at(keys++ % ofKeys.size()) : roleColour(colours, role));
    }
    return result;
}

void drawItemBadge(const Frame& frame, QPointF centre, ItemRole role, const QColor& colour, bool isFilled)
{
    QPainter& painter = frame.painter;
    painter.setPen(QPen(isFilled ? frame.colours.floor : colour, 1.2));
    painter.setBrush(isFilled ? colour : frame.colours.floor);
    painter.drawEllipse(centre, badgeRadius, badgeRadius);
    painter.setPen(glyphPen(isFilled ? frame.colours.floor : colour));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(glyphOf(role).translated(centre));
}

void drawPadlock(const Frame& frame, QPointF centre, const QColor& colour)
{
    QPainter& painter = frame.painter;
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(frame.colours.floor);
    painter.drawEllipse(centre, 7.5, 7.5);
    painter.setPen(QPen(colour, 1.3));
    painter.drawRoundedRect(QRectF(-2.2, -4.6, 4.4, 7).translated(centre), 2.2, 2.2);
    painter.fillRect(QRectF(-3.6, -1, 7.2, 5.2).translated(centre), colour);
}

void drawLamp(const Frame& frame, QPointF centre, bool isOn)
{
    QPainter& painter = frame.painter;
    painter.setPen(glyphPen(isOn ? frame.colours.caution : frame.colours.faintInk));
    painter.setBrush(isOn ? frame.colours.glow : frame.colours.floor);
    painter.drawEllipse(centre, 4, 4);
    for (int degrees = 0; degrees < 360 && isOn; degrees += 45) {
        const QPointF ray = toPoint(directionOf(degrees));
        painter.drawLine(centre + ray * 6.5, centre + ray * 8.5);
    }
}

} // namespace patrol::ui
