#include "ui/canvas/frame.h"

#include <QFontMetricsF>

#include <array>

namespace patrol::ui {

Rect Frame::exposed() const
{
    const QRectF pixels = painter.hasClipping() ? painter.clipBoundingRect() & view.screen() : view.screen();
    return view.toWorld(pixels).grown(markReach / view.scale);
}

void drawLabel(const Frame& frame, QPointF centre, const QString& text, const QColor& colour)
{
    QPainter& painter = frame.painter;
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(text);
    QRectF plate(0, 0, width + 6, metrics.height());
    plate.moveCenter(centre);

    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(frame.colours.floor, 205));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(colour);
    painter.drawText(QPointF(centre.x() - width / 2, plate.top() + metrics.ascent()), text);
}

void drawLabelInView(const Frame& frame, QPointF centre, const QString& text, const QColor& colour)
{
    const QFontMetricsF metrics(frame.painter.font());
    const double reach = metrics.horizontalAdvance(text) / 2 + 4;
    if (frame.view.screen().adjusted(-markReach, -markReach, markReach, markReach).contains(centre)) {
        centre.setX(std::max(std::min(centre.x(), frame.view.size.width() - reach), reach));
        centre.setY(std::max(centre.y(), metrics.height() / 2));
    }
    drawLabel(frame, centre, text, colour);
}

void drawArrowHead(QPainter& painter, QPointF tip, Vec2 direction, double size, const QColor& colour)
{
    const QPointF back = toPoint(direction * -size);
    const QPointF side = toPoint(perpendicular(direction) * (size * 0.45));
    const std::array corners{tip, tip + back + side, tip + back * 0.72, tip + back - side};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(corners.data(), corners.size());
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width)
{
    constexpr double headSize = 8;
    const Vec2 along = toVec2(to - from);
    if (length(along) < headSize / 2)
        return;
    painter.setPen(QPen(colour, width));
    painter.drawLine(from, to - toPoint(normalised(along) * (headSize / 2)));
    drawArrowHead(painter, to, normalised(along), headSize, colour);
}

void drawCross(QPainter& painter, QPointF centre, double reach, const QColor& colour)
{
    painter.setPen(QPen(colour, 1.75, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
    painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
}

QColor inkOn(const QColor& ground)
{
    const double luma = 0.299 * ground.red() + 0.587 * ground.green() + 0.114 * ground.blue();
    return luma > 140 ? Qt::black : Qt::white;
}

QFont smallFont(const QFont& font)
{
    QFont small = font;
    small.setPixelSize(11);
    return small;
}

} // namespace patrol::ui
