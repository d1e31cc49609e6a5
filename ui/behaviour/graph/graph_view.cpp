#include "ui/behaviour/graph/graph_view.h"

#include "ui/behaviour/behaviour_advice.h"
#include "ui/style/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace patrol::ui {

namespace {

constexpr double leastGraphZoom = 0.1;
constexpr double mostGraphZoom = 2.5;

} // namespace

GraphView::GraphView()
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setAccessibleName(tr("State graph"));
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setFrameShape(NoFrame);
    setMinimumSize(160, 120);
    viewport()->setMouseTracking(true);
    // Room for any node that a file may hold, so that the view never moves by itself.
    constexpr double extent = 2e7;
    setSceneRect(-extent, -extent, 2 * extent, 2 * extent);
}

void GraphView::display(const Level& level, const Behaviour& behaviour)
{
    QStringList reasons;
    for (std::size_t state = 0; state < behaviour.states.size(); ++state) {
        for (std::size_t i = 0; i < behaviour.states[state].transitions.size(); ++i)
            reasons << BehaviourAdvice::whyNeverTaken(level, behaviour, state, i);
    }
    if (behaviour == m_shown && reasons == m_shownReasons)
        return;
    m_shownReasons = reasons;
    m_shown = behaviour;
    m_graph = GraphGeometry(level, behaviour, font());
    scene()->clear();
    for (std::size_t state = 0; state < m_graph.states.size(); ++state) {
        auto* item = new StateItem(m_graph.states[state], state, m_marks);
        item->setToolTip(toolTipOf(state));
        scene()->addItem(item);
    }
    for (const GraphArrow& arrow : m_graph.arrows) {
        const QColor& colour = m_graph.states[arrow.from].colour;
        scene()->addItem(new ArrowItem(arrow, colour, m_marks));
        for (const TransitionLabel& label : arrow.labels)
            scene()->addItem(new TransitionLabelItem(label, arrow.from, colour, m_marks));
    }
}

QString GraphView::toolTipOf(std::size_t state) const
{
    if (m_graph.states[state].isUnreachable)
        return tr("No transition that can be taken leads here from the starting state.");
    return state == 0 ? tr("Guards start in this state.") : QString();
}

void GraphView::fit()
{
    m_isFitted = true;
    const QRectF all = scene()->itemsBoundingRect().adjusted(-14, -8, 4, 0);
    const double zoom = std::min(viewport()->width() / all.width(), viewport()->height() / all.height());
    const double kept = std::clamp(zoom, leastGraphZoom, 1.0);
    setTransform(QTransform::fromScale(kept, kept));
    centerOn(all.center());
}

void GraphView::keepInView()
{
    const QRectF inView = mapToScene(viewport()->rect()).boundingRect();
    const auto isCut = [&](const StateBox& state) { return !inView.contains(state.rect); };
    if (m_isFitted && std::ranges::any_of(m_graph.states, isCut))
        fit();
}

void GraphView::panBy(QPoint pixels)
{
    m_isFitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const Colours& colours = coloursOf(palette());
    painter->fillRect(exposed.adjusted(-2, -2, 2, 2), colours.floor);
    if (transform().m11() < 0.5)
        return;
    constexpr int spacing = 20;
    const QRect area = exposed.toAlignedRect();
    QPolygonF dots;
    for (int y = area.top() / spacing * spacing; y <= area.bottom(); y += spacing) {
        for (int x = area.left() / spacing * spacing; x <= area.right(); x += spacing)
            dots << QPointF(x, y);
    }
    painter->setPen(QPen(colours.majorGrid, 2));
    painter->drawPoints(dots);
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (!m_marks.newArrow)
        return;
    QPainterPath line(m_marks.newArrow->p1());
    line.lineTo(m_marks.newArrow->p2());
    paintGraphArrow(*painter, line, QPen(coloursOf(palette()).selection, 2, Qt::DashLine));
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFitted)
        fit();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 3 : event->pixelDelta());
        return;
    }
    const QPoint cursor = event->position().toPoint();
    const QPointF anchor = mapToScene(cursor);
    const double wanted = transform().m11() * std::pow(1.0015, event->angleDelta().y());
    const double zoom = std::clamp(wanted, leastGraphZoom, mostGraphZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(cursor - mapFromScene(anchor));
}

} // namespace patrol::ui
