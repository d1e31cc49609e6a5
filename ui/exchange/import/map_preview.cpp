#include "ui/exchange/import/map_preview.h"

#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/picture.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/exchange/import/map_picking.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace patrol::ui {

namespace {

void drawMapShape(const Frame& frame, const Shape& shape)
{
    const QPolygonF points = frame.view.toScreen(shape.points);
    if (const QRectF box = points.boundingRect(); std::max(box.width(), box.height()) < 4)
        frame.painter.drawEllipse(box.center(), 3.5, 3.5);
    else if (shape.kind == ShapeKind::Polyline)
        frame.painter.drawPolyline(points);
    else
        frame.painter.drawPolygon(points);
}

void drawMapObject(const Frame& frame, const MapObject& object)
{
    if (object.collision.empty())
        drawMapShape(frame, object.shape);
    for (const Shape& shape : object.collision)
        drawMapShape(frame, shape);
}

} // namespace

MapPreview::MapPreview(QWidget* parent) : QWidget(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("Preview of the imported level"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void MapPreview::setMap(std::shared_ptr<const ForeignMap> map)
{
    m_hovered = nullptr;
    m_zoomedView.reset();
    m_map = std::move(map);
    setArt(nullptr);
}

void MapPreview::setArt(std::shared_ptr<const ArtPicture> art)
{
    m_overlays.art = std::move(art);
    update();
}

void MapPreview::setWorld(std::shared_ptr<const World> world, std::vector<Doubt> doubts)
{
    m_world = std::move(world);
    m_doubts = std::move(doubts);
    m_doubtPointedOut = -1;
    m_hovered = nullptr;
    if (m_world)
        m_extent = extentOf(m_world->stage().level());
    m_picture.invalidateAll();
    update();
}

void MapPreview::pointOutDoubt(int index)
{
    m_doubtPointedOut = index;
    const auto place = index >= 0 && index < std::ssize(m_doubts) ? m_doubts[std::size_t(index)].place : std::nullopt;
    if (place && !view().visible().contains(*place))
        m_zoomedView = view().panned(view().screen().center() - view().toScreen(*place));
    update();
}

Viewport MapPreview::wholeView() const
{
    constexpr double margin = 16;
    return Viewport::fitting(m_extent, size(), margin);
}

Viewport MapPreview::view() const
{
    return m_zoomedView ? Viewport{m_zoomedView->origin, m_zoomedView->scale, size()} : wholeView();
}

double MapPreview::reach() const
{
    constexpr double pixels = 6;
    return pixels / view().scale;
}

void MapPreview::paintLevel(const Frame& frame) const
{
    const Level& level = m_world->stage().level();
    paintGround(frame, level);
    // What was left out must show, to be clicked.
    const Rect exposed = frame.exposed();
    frame.painter.setPen(QPen(frame.colours.faintInk, 0));
    frame.painter.setBrush(Qt::NoBrush);
    for (const MapLayer& layer : m_map->layers) {
        for (const MapObject& object : layer.objects) {
            if (Rect::around(object.shape.points).intersects(exposed))
                drawMapObject(frame, object);
        }
    }
    paintFeatures(frame, level);
    paintAgents(frame, *m_world);
}

void MapPreview::paintDoubts(const Frame& frame) const
{
    constexpr double radius = 8;
    QPainter& painter = frame.painter;
    QList<QPointF> taken;
    for (int index = 0; index < std::ssize(m_doubts); ++index) {
        const std::optional<Vec2>& place = m_doubts[std::size_t(index)].place;
        if (!place || !frame.exposed().contains(*place))
            continue;
        const QPointF at = frame.view.toScreen(*place);
        const QPointF centre = at + QPointF(1.5 + 2 * double(taken.count(at)), -1.5) * radius;
        taken << at;
        if (index == m_doubtPointedOut) {
            painter.setPen(QPen(frame.colours.caution, 3));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(at, 3.5 * radius, 3.5 * radius);
        }
        painter.setPen(frame.colours.floor);
        painter.setBrush(frame.colours.caution);
        painter.drawEllipse(centre, radius, radius);
        painter.drawText(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius), Qt::AlignCenter,
                         locale().toString(index + 1));
    }
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Colours& colours = coloursOf(palette());
    if (!m_world)
        return painter.fillRect(rect(), colours.outside);
    const Viewport shown = view();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    const Frame frame{painter, shown, colours, m_overlays};
    m_picture.draw(frame, [this](const Frame& into) { paintLevel(into); });
    if (m_hovered != nullptr) {
        painter.setPen(QPen(colours.selection, 2.5));
        painter.setBrush(withAlpha(colours.selection, 40));
        drawMapObject(frame, *m_hovered);
    }
    paintDoubts(frame);
}

void MapPreview::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->pos();
    m_isPanning = false;
}

void MapPreview::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_world)
        return;
    if (event->buttons() == Qt::NoButton) {
        m_hovered = objectAt(*m_map, view().toWorld(event->position()), reach());
    } else if (const QPoint moved = event->pos() - m_lastPointer;
               m_isPanning || moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_isPanning = true;
        m_lastPointer = event->pos();
        m_zoomedView = view().panned(moved);
    }
    update();
}

void MapPreview::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_world || m_isPanning || event->button() == Qt::MiddleButton)
        return;
    // A choice changes the doubts and so this widget's height, but the next thing to click must stay where it is.
    if (!m_zoomedView) {
        m_zoomedView = wholeView();
        m_heldInWindow = window()->size();
    }
    Q_EMIT clicked(view().toWorld(event->position()), reach(), event->globalPosition().toPoint());
}

void MapPreview::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_heldInWindow.isValid() && m_heldInWindow != window()->size()) {
        m_heldInWindow = {};
        m_zoomedView.reset();
    }
}

void MapPreview::wheelEvent(QWheelEvent* event)
{
    m_heldInWindow = {};
    m_zoomedView = view().zoomed(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    if (m_zoomedView->scale <= wholeView().scale)
        m_zoomedView.reset();
    update();
}

} // namespace patrol::ui
