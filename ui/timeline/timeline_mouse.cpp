#include "ui/timeline/timeline_view.h"

#include "core/model/lookup.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/timeline/lane_drag.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace patrol::ui {

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    endDrag();
    if (event->button() != Qt::LeftButton)
        return;
    if (event->pos().x() < namesWidth) {
        selectGuardAt(event->pos().y(), event->modifiers());
        return;
    }
    const std::optional<std::size_t> lane = editableLaneAt(event->pos());
    if (lane || eventAt(event->pos()))
        m_press = {event->position(), lane};
    if (!lane) {
        m_isScrubbing = true;
        goTo(event->position());
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerX = event->position().x();
    if (m_press && !m_laneDrag && std::abs(m_pointerX - m_press->pixel.x()) > markReachPixels) {
        if (m_press->lane)
            startLaneDrag();
        else
            m_press.reset();
    }
    if (m_laneDrag) {
        const double seconds =
            (m_pointerX - m_press->pixel.x()) / pixelsPerTick() / m_playback.stage()->level().tickRate;
        m_laneDrag->update(seconds, event->modifiers().testFlag(Qt::ControlModifier) ? 0.01 : 0.1);
        viewport()->update();
    } else if (m_isScrubbing && !m_press) {
        m_playback.seek(tickAt(m_pointerX));
    } else if (!m_press) {
        hover(event->pos());
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_laneDrag)
        m_laneDrag->finish();
    else if (m_press && m_press->lane)
        goTo(m_press->pixel);
    endDrag();
}

bool TimelineView::eventFilter(QObject* watched, QEvent* event)
{
    if (m_laneDrag && event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        endDrag();
        return true;
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

std::optional<std::size_t> TimelineView::editableLaneAt(QPoint pixel) const
{
    const std::optional<std::size_t> lane = laneAt(pixel.y());
    if (!lane || pixel.x() < namesWidth)
        return std::nullopt;
    const Guard* guard = findById(m_document.level().guards, m_playback.roster().guard(*lane).id);
    return guard && !guard->locked ? lane : std::nullopt;
}

LaneGrip TimelineView::gripAt(std::size_t guard, QPointF pixel) const
{
    const std::optional<Lane> lane = routeLane(guard);
    return lane && !lane->route.locked ? lane->gripAt(pixel) : LaneGrip{};
}

void TimelineView::selectGuardAt(int y, Qt::KeyboardModifiers modifiers)
{
    const std::optional<std::size_t> lane = laneAt(y);
    if (!lane)
        return;
    const bool extends = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    Selection selection = extends ? m_document.selection() : Selection();
    selection.toggle(m_playback.roster().guard(*lane).id);
    m_document.select(selection);
}

void TimelineView::goTo(QPointF pixel)
{
    if (const Event* found = eventAt(pixel.toPoint()))
        Q_EMIT eventChosen(Event(*found));
    else
        m_playback.seek(tickAt(pixel.x()));
}

void TimelineView::hover(QPoint pixel)
{
    QString hint = tr("Drag the ruler to scrub. Click a mark to have the event explained. Ctrl+wheel zooms.");
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (const std::optional<std::size_t> lane = editableLaneAt(pixel)) {
        const LaneGrip grip = gripAt(*lane, pixel);
        hint = LaneDrag::hintFor(grip);
        shape = grip.kind == LaneGrip::Kind::Timing ? Qt::OpenHandCursor : Qt::SplitHCursor;
    } else if (pixel.x() < namesWidth && laneAt(pixel.y())) {
        hint = tr("Click to select the guard. Shift-click several to compare and match their laps.");
    }
    viewport()->setCursor(shape);
    // Qt shows a status tip only as the pointer enters, but it does take one away as the pointer leaves.
    setStatusTip(hint);
    QStatusTipEvent tip(hint);
    QCoreApplication::sendEvent(this, &tip);
}

void TimelineView::startLaneDrag()
{
    // The lanes may have changed since the press.
    const std::optional<std::size_t> guard = editableLaneAt(m_press->pixel.toPoint());
    if (!guard)
        return;
    const std::optional<Lane> lane = routeLane(*guard);
    m_laneDrag = std::make_unique<LaneDrag>(m_document, m_playback.roster().guard(*guard).id,
                                            gripAt(*guard, m_press->pixel), lane ? lane->itinerary : Itinerary());
    QCoreApplication::instance()->installEventFilter(this);
}

void TimelineView::endDrag()
{
    QCoreApplication::instance()->removeEventFilter(this);
    m_laneDrag.reset();
    m_press.reset();
    m_isScrubbing = false;
    refresh();
}

} // namespace patrol::ui
