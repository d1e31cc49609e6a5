#include "ui/timeline/timeline_view.h"

#include "core/model/lookup.h"
#include "ui/document/document.h"
#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"
#include "ui/timeline/lane_drag.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace patrol::ui {

namespace {

constexpr double mostZoom = 200;

} // namespace

TimelineView::TimelineView(Document& document, Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), m_document(document), m_playback(playback)
{
    setAccessibleName(tr("Timeline"));
    viewport()->setMouseTracking(true);
    // A click leaves the keyboard with the canvas, so that the player can be taken over at once.
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    verticalScrollBar()->setSingleStep(laneHeight);

    connect(&playback, &Playback::worldChanged, this, &TimelineView::refresh);
    connect(&playback.forecast(), &Forecast::changed, this, &TimelineView::refresh);
    connect(&playback, &Playback::playingChanged, this, &TimelineView::refresh);
    connect(&playback, &Playback::seekProgressed, this, &TimelineView::refresh);
    connect(&document, &Document::gestureEnded, this, &TimelineView::refresh);
    connect(&document, &Document::selectionChanged, this, &TimelineView::revealSelectedGuard);
    // A new guard is selected before it has a lane.
    connect(&playback, &Playback::stageChanged, this, [this, lanes = std::size_t{0}]() mutable {
        const std::size_t before = std::exchange(lanes, m_playback.roster().guardCount());
        refresh();
        if (lanes > before)
            revealSelectedGuard();
    });
    connect(&document, &Document::levelReset, this, [this] {
        m_zoom = 1;
        refresh();
    });
    refresh();
}

TimelineView::~TimelineView() = default;

void TimelineView::setSafetyStrip(std::optional<SafetyStrip> strip)
{
    m_strip = std::move(strip);
    refresh();
}

void TimelineView::setTimeWindows(std::optional<TimeWindows> windows)
{
    m_windows = std::move(windows);
    refresh();
}

double TimelineView::xOf(Tick tick) const
{
    return namesWidth + sideMargin + static_cast<double>(tick) * pixelsPerTick() - horizontalScrollBar()->value();
}

QRect TimelineView::rulerRect() const
{
    return {0, 0, viewport()->width(), rulerHeight};
}

QRect TimelineView::laneRect(std::size_t guard) const
{
    const int top = lanesTop() + static_cast<int>(guard) * laneHeight - verticalScrollBar()->value();
    return {0, top, viewport()->width(), laneHeight};
}

QSize TimelineView::sizeHint() const
{
    return {600, rulerHeight + 4 * laneHeight};
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const QString text = toolTipAt(help->pos()); !text.isEmpty())
        QToolTip::showText(help->globalPos(), QStringLiteral("<nobr>%1</nobr>").arg(text.toHtmlEscaped()), this);
    else
        QToolTip::hideText();
    return true;
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const Tick pivot = tickAt(event->position().x());
    m_zoom = std::clamp(m_zoom * std::exp2(event->angleDelta().y() / 240.0), 1.0, mostZoom);
    refresh();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(xOf(pivot) - event->position().x()));
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const Tick second = m_playback.stage()->toTicks(1);
    m_playback.seek(m_playback.destination() + (event->key() == Qt::Key_Left ? -second : second));
}

// A played run that has ended gets the whole width, or a short one's marks would pile up.
Tick TimelineView::spanToShow() const
{
    const Event* ending = m_playback.playedEnding();
    const Tick step = m_playback.stage()->toTicks(10);
    if (ending && !m_playback.isPlaying() && !m_strip)
        return (ending->tick / step + 1) * step;
    // A way may wait for longer than the run has gone on.
    const bool hasWindows = m_windows && !m_windows->windows.empty();
    const Tick lastOpening = hasWindows ? m_playback.stage()->toTicks(m_windows->windows.back().opens) : 0;
    return std::max(m_playback.span(), (lastOpening / (3 * step) + 1) * 3 * step);
}

void TimelineView::refresh()
{
    if (!m_isScrubbing && !m_document.inGesture())
        m_span = spanToShow();
    const int lanesRoom = std::max(viewport()->height() - lanesTop(), 1);
    verticalScrollBar()->setPageStep(lanesRoom);
    verticalScrollBar()->setRange(0, static_cast<int>(m_playback.roster().guardCount()) * laneHeight - lanesRoom);
    const int timeRoom = std::max(viewport()->width() - namesWidth - 2 * sideMargin, 1);
    horizontalScrollBar()->setPageStep(timeRoom);
    horizontalScrollBar()->setRange(0, qRound(timeRoom * (m_zoom - 1)));

    const double playhead = xOf(m_playback.world().tick());
    if (m_playback.isPlaying() && (playhead < namesWidth || playhead > viewport()->width()))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(playhead) - namesWidth - sideMargin);
    viewport()->update();
}

void TimelineView::revealSelectedGuard()
{
    const std::vector<Guard>& guards = m_document.level().guards;
    const Selection& selection = m_document.selection();
    const Route* route =
        selection.entities.size() == 1 ? findById(m_document.level().routes, *selection.entities.begin()) : nullptr;
    const auto first = std::ranges::find_if(
        guards, [&](const Guard& guard) { return route ? guard.route == route->name : selection.contains(guard.id); });
    if (first != guards.end()) {
        const QRect lane = laneRect(static_cast<std::size_t>(first - guards.begin()));
        const int overshoot =
            std::min(lane.top() - lanesTop(), 0) + std::max(lane.bottom() + 1 - viewport()->height(), 0);
        verticalScrollBar()->setValue(verticalScrollBar()->value() + overshoot);
    }
    viewport()->update();
}

int TimelineView::lanesTop() const
{
    return rulerHeight + (m_strip ? stripHeight + 2 : 0) + (m_windows ? stripHeight + 2 : 0);
}

double TimelineView::pixelsPerTick() const
{
    return std::max(viewport()->width() - namesWidth - 2 * sideMargin, 1) * m_zoom / static_cast<double>(m_span);
}

Tick TimelineView::tickAt(double x) const
{
    return std::clamp<Tick>(std::llround((x - xOf(0)) / pixelsPerTick()), 0, m_span);
}

std::optional<std::size_t> TimelineView::laneAt(int y) const
{
    if (y < lanesTop())
        return std::nullopt;
    const auto lane = static_cast<std::size_t>((y - laneRect(0).top()) / laneHeight);
    return lane < m_playback.roster().guardCount() ? std::optional(lane) : std::nullopt;
}

// The ruler's lower half has the marks. In a lane, the changes of state are the edges between stretches.
const Event* TimelineView::eventAt(QPoint pixel) const
{
    const bool isOnMarks = pixel.y() >= rulerHeight / 2 && pixel.y() < rulerHeight;
    const std::optional<std::size_t> lane = laneAt(pixel.y());
    const Event* nearest = nullptr;
    double reach = isOnMarks ? markReachPixels : markReachPixels / 2;
    for (const Event& event : m_playback.forecast().events()) {
        const bool isStateChange = event.type == EventType::StateChange;
        const bool isInRow = isOnMarks ? !isStateChange : isStateChange && lane && event.guard == *lane;
        if (const double gap = std::abs(xOf(event.tick) - pixel.x()); isInRow && gap < reach) {
            nearest = &event;
            reach = gap;
        }
    }
    return nearest;
}

std::optional<Lane> TimelineView::routeLane(std::size_t guard) const
{
    return routeLane(guard, m_playback.forecast().log());
}

std::optional<Lane> TimelineView::routeLane(std::size_t guard, const RunLog& log) const
{
    const Itinerary* itinerary = log.itinerary(guard);
    if (!itinerary)
        return std::nullopt;
    // Just after an edit, the log may still be of a level with other guards.
    const Level& level = log.stage()->level();
    const Route* route = findByName(level.routes, level.guards[guard].route);
    if (!route || level.guards[guard].id != m_playback.roster().guard(guard).id)
        return std::nullopt;
    return Lane{laneRect(guard).adjusted(namesWidth, 0, 0, 0),
                {xOf(0), pixelsPerTick()},
                *log.stage(),
                *route,
                *itinerary,
                log.until()};
}

QString TimelineView::toolTipAt(QPoint pixel) const
{
    if (const Event* found = eventAt(pixel))
        return EventText(*found, m_playback.roster()).headline();
    const std::optional<std::size_t> guard = laneAt(pixel.y());
    const std::optional<Lane> lane = guard ? routeLane(*guard) : std::nullopt;
    if (!lane)
        return {};
    if (pixel.x() >= namesWidth)
        return lane->describe(pixel.x());
    const std::optional<double> lap = lane->lapSeconds();
    return lap ? tr("Its last whole lap takes %1 s").arg(*lap, 0, 'f', 2) : QString();
}

} // namespace patrol::ui
