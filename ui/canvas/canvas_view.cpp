#include "ui/canvas/canvas_view.h"

#include <QKeyEvent>
#include <QNativeGestureEvent>
#include <QWheelEvent>

namespace patrol::ui {

namespace {

constexpr double framingMargin = 20;

} // namespace

CanvasView::CanvasView(LevelScene& scene, QWidget* parent) : QGraphicsView(&scene, parent), m_scene(scene)
{
    setAccessibleName(tr("Level canvas"));
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(240, 160);
    // Dropped files are the window's business, and the right button is the tools'.
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void CanvasView::setToolCursor(const QCursor& cursor)
{
    m_toolCursor = cursor;
    updateCursor();
}

void CanvasView::frame(const Rect& area)
{
    m_framed = area;
    m_scene.setViewport(Viewport::fitting(area, viewport()->size(), framingMargin));
}

void CanvasView::keepInView(Vec2 place)
{
    const Viewport& view = m_scene.viewport();
    if (m_framed && m_framed->contains(place))
        return;
    const Vec2 size{view.size.width(), view.size.height()};
    const Vec2 pixel = toVec2(view.toScreen(place));
    const Vec2 shift = Rect::spanning(size * 0.2, size * 0.8).clamped(pixel) - pixel;
    if (shift != Vec2{})
        navigateTo(view.panned({std::round(shift.x), std::round(shift.y)}));
}

void CanvasView::zoomBy(double factor)
{
    navigateTo(m_scene.viewport().zoomed(factor, m_pointer.value_or(m_scene.viewport().screen().center())));
}

std::optional<Vec2> CanvasView::pointerPlace() const
{
    return m_pointer ? std::optional(m_scene.viewport().toWorld(*m_pointer)) : std::nullopt;
}

bool CanvasView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_input && m_input->wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool CanvasView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        Q_EMIT pointerLeft();
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            navigateTo(m_scene.viewport().zoomed(1 + gesture->value(), gesture->position()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    Viewport view = m_scene.viewport();
    view.size = viewport()->size();
    m_scene.setViewport(m_framed ? Viewport::fitting(*m_framed, view.size, framingMargin) : view);
    QGraphicsView::resizeEvent(event);
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    constexpr double degreesPerDoubling = 480;
    const Viewport& view = m_scene.viewport();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        navigateTo(view.zoomed(std::exp2(event->angleDelta().y() / degreesPerDoubling), event->position()));
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    const bool goesSideways = event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0;
    navigateTo(view.panned(goesSideways ? pixels.transposed() : pixels));
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    if (!startsPan(*event) && m_input)
        m_input->press(pointerFor(*event));
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!startsPan(*event) && m_input)
        m_input->doubleClick(pointerFor(*event));
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<QPointF> before = std::exchange(m_pointer, event->position());
    if (m_panButton != Qt::NoButton && before)
        navigateTo(m_scene.viewport().panned(event->position() - *before));
    else if (m_input)
        m_input->move(pointerFor(*event));
    Q_EMIT pointerMoved(m_scene.viewport().toWorld(event->position()));
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
        updateCursor();
    } else if (m_input) {
        m_input->release(pointerFor(*event));
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceIsDown = true;
        updateCursor();
    } else if (m_input && m_input->wantsKey(*event)) {
        m_input->keyPress(*event);
    } else {
        event->ignore();
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceIsDown = false;
        updateCursor();
    }
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    m_spaceIsDown = false;
    m_panButton = Qt::NoButton;
    updateCursor();
    QGraphicsView::focusOutEvent(event);
}

Pointer CanvasView::pointerFor(const QMouseEvent& event) const
{
    return {event.position(), m_scene.viewport().toWorld(event.position()), event.button(), event.modifiers()};
}

void CanvasView::navigateTo(const Viewport& view)
{
    m_framed.reset();
    m_scene.setViewport(view);
}

bool CanvasView::startsPan(const QMouseEvent& event)
{
    m_pointer = event.position();
    if (event.button() != Qt::MiddleButton && (event.button() != Qt::LeftButton || !m_spaceIsDown))
        return false;
    m_panButton = event.button();
    updateCursor();
    return true;
}

void CanvasView::updateCursor()
{
    if (m_panButton != Qt::NoButton)
        viewport()->setCursor(Qt::ClosedHandCursor);
    else
        viewport()->setCursor(m_spaceIsDown ? QCursor(Qt::OpenHandCursor) : m_toolCursor);
}

} // namespace patrol::ui
