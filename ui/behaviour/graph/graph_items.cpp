#include "ui/behaviour/graph/graph_items.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr double boxRounding = 8;
constexpr double startMarkLength = 26;
constexpr double tagRoom = 26;

QColor blended(const QColor& ground, const QColor& tint, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(ground.redF(), tint.redF()), mix(ground.greenF(), tint.greenF()),
                            mix(ground.blueF(), tint.blueF()));
}

QColor inkOn(const QColor& ground)
{
    return qGray(ground.rgb()) > 140 ? QColor(0x14161b) : QColor(Qt::white);
}

/// A state's colour, kept readable as a line whatever the designer chose.
QColor lineColour(const QColor& colour, const QPalette& palette)
{
    return blended(colour, coloursOf(palette).faintInk, 0.35F);
}

} // namespace

void paintGraphArrow(QPainter& painter, const QPainterPath& path, const QPen& pen)
{
    if (path.isEmpty())
        return;
    painter.strokePath(path, pen);
    painter.save();
    painter.translate(path.currentPosition());
    painter.rotate(-QLineF(path.pointAtPercent(0.96), path.currentPosition()).angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{{2, 0}, {-9, -5}, {-9, 5}});
    painter.restore();
}

StateItem::StateItem(StateBox box, std::size_t state, const GraphMarks& marks)
    : m_box(std::move(box)), m_state(state), m_marks(marks)
{
    setZValue(2);
}

QRectF StateItem::boundingRect() const
{
    return m_box.rect.adjusted(m_state == 0 ? -startMarkLength - 5 : -10, -10, 10, tagRoom);
}

QPainterPath StateItem::shape() const
{
    QPainterPath outline;
    outline.addRoundedRect(m_box.rect, boxRounding, boxRounding);
    return outline;
}

void StateItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget)
{
    const QPalette& palette = widget->palette();
    if (m_state == 0)
        paintStartMark(*painter, palette);
    paintBody(*painter, palette);
    paintText(*painter, *widget);
    if (isLit())
        paintTag(*painter, *widget, m_marks.sighting->guard, coloursOf(palette).ink);
    else if (m_box.isUnreachable)
        paintTag(*painter, *widget, GraphGeometry::tr("unreachable"), coloursOf(palette).caution);
    if (!m_marks.newArrow && (m_marks.hovered == m_state || m_marks.picked == GraphPick{m_state}))
        paintPort(*painter, palette);
}

void StateItem::paintBody(QPainter& painter, const QPalette& palette) const
{
    const Colours& colours = coloursOf(palette);
    const QPainterPath outline = shape();
    if (isLit())
        painter.strokePath(outline, QPen(withAlpha(m_box.colour, 90), 16));
    if (m_marks.picked == GraphPick{m_state} || (m_marks.newArrow && m_marks.hovered == m_state)) {
        painter.strokePath(outline, QPen(colours.selection, 9));
        painter.strokePath(outline, QPen(colours.floor, 5));
    }
    painter.fillPath(outline, isLit() ? m_box.colour : blended(colours.floor, m_box.colour, 0.16F));
    painter.strokePath(outline, QPen(m_box.colour, 1.6, m_box.isUnreachable ? Qt::DashLine : Qt::SolidLine));
}

void StateItem::paintText(QPainter& painter, const QWidget& view) const
{
    const Colours& colours = coloursOf(view.palette());
    const QRectF inside = m_box.rect.adjusted(0, 6, 0, -6);
    painter.setFont(stateNameFont(view.font()));
    painter.setPen(isLit() ? inkOn(m_box.colour) : colours.ink);
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, m_box.name);

    constexpr int bellSize = 14;
    QRectF written;
    painter.setFont(graphDetailFont(view.font()));
    painter.setPen(isLit() ? inkOn(m_box.colour) : blended(colours.ink, colours.faintInk, 0.6F));
    painter.drawText(inside.adjusted(0, 0, m_box.raisesAlarm ? -bellSize - 3 : 0, 0),
                     Qt::AlignHCenter | Qt::AlignBottom, m_box.detail, &written);
    if (m_box.raisesAlarm) {
        const QRectF bell(written.right() + 3, written.center().y() - bellSize / 2.0, bellSize, bellSize);
        themedIcon(u"alarm"_s).paint(&painter, bell.toRect());
    }
}

void StateItem::paintStartMark(QPainter& painter, const QPalette& palette) const
{
    const QColor& ink = coloursOf(palette).ink;
    const QPointF tip(m_box.rect.left() - 3, m_box.rect.center().y());
    const QPointF origin = tip - QPointF(startMarkLength - 4, 0);
    QPainterPath line(origin);
    line.lineTo(tip);
    paintGraphArrow(painter, line, QPen(ink, 1.6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(origin, 4.5, 4.5);
}

void StateItem::paintPort(QPainter& painter, const QPalette& palette) const
{
    const Colours& colours = coloursOf(palette);
    const QPointF port = m_box.port();
    painter.setPen(QPen(colours.floor, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(colours.selection);
    painter.drawEllipse(port, GraphGeometry::portRadius + 1, GraphGeometry::portRadius + 1);
    painter.drawLine(port - QPointF(3.5, 0), port + QPointF(3.5, 0));
    painter.drawLine(port - QPointF(0, 3.5), port + QPointF(0, 3.5));
}

void StateItem::paintTag(QPainter& painter, const QWidget& view, const QString& text, const QColor& colour) const
{
    painter.setFont(graphDetailFont(view.font()));
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, m_box.rect.width());
    QRectF tag(0, 0, metrics.horizontalAdvance(shown) + 14, metrics.height() + 2);
    tag.moveCenter({m_box.rect.center().x(), m_box.rect.bottom() + tag.height() / 2 - 3});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(inkOn(colour));
    painter.drawText(tag, Qt::AlignCenter, shown);
}

ArrowItem::ArrowItem(GraphArrow arrow, QColor colour, const GraphMarks& marks)
    : m_arrow(std::move(arrow)), m_colour(colour), m_marks(marks)
{
}

QRectF ArrowItem::boundingRect() const
{
    return m_arrow.path.boundingRect().adjusted(-10, -10, 10, 10);
}

void ArrowItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget)
{
    const GraphPick& picked = m_marks.picked;
    const bool leavesPicked = picked.state == m_arrow.from;
    const bool isPicked = leavesPicked && picked.transition &&
                          std::ranges::count(m_arrow.labels, *picked.transition, &TransitionLabel::transition) > 0;
    const QColor colour = isPicked ? coloursOf(widget->palette()).selection : lineColour(m_colour, widget->palette());
    const bool isUsed = std::ranges::any_of(m_arrow.labels, &QString::isEmpty, &TransitionLabel::whyNeverTaken);
    paintGraphArrow(*painter, m_arrow.path,
                    QPen(colour, leavesPicked ? 2.4 : 1.4, isUsed ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
}

TransitionLabelItem::TransitionLabelItem(TransitionLabel label, std::size_t state, QColor colour,
                                         const GraphMarks& marks)
    : m_label(std::move(label)), m_state(state), m_colour(colour), m_marks(marks)
{
    setZValue(1);
    setToolTip(m_label.whyNeverTaken);
}

QRectF TransitionLabelItem::boundingRect() const
{
    return m_label.rect.adjusted(-1, -1, 1, 1);
}

void TransitionLabelItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget)
{
    const Colours& colours = coloursOf(widget->palette());
    const bool isPicked = m_marks.picked == GraphPick{m_state, m_label.transition};
    const QColor edge = isPicked ? colours.selection : lineColour(m_colour, widget->palette());
    const QColor ground = isPicked ? colours.selection : colours.floor;
    const double height = m_label.rect.height();
    painter->setPen(QPen(edge, 1));
    painter->setBrush(ground);
    painter->drawRoundedRect(m_label.rect, height / 2, height / 2);

    painter->setFont(widget->font());
    QRectF textPlace = m_label.rect;
    if (!m_label.order.isEmpty()) {
        const QRectF badge(m_label.rect.topLeft(), QSizeF(height, height));
        painter->setBrush(edge);
        painter->drawEllipse(badge);
        painter->setPen(inkOn(edge));
        painter->drawText(badge, Qt::AlignCenter | Qt::TextDontClip, m_label.order);
        textPlace.adjust(height, 0, -3, 0);
    }
    QFont font = painter->font();
    font.setStrikeOut(!m_label.whyNeverTaken.isEmpty());
    painter->setFont(font);
    painter->setPen(isPicked ? inkOn(ground) : colours.ink);
    painter->drawText(textPlace, Qt::AlignCenter, m_label.text);
}

} // namespace patrol::ui
