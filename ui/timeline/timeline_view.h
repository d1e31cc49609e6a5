#pragma once

#include "core/simulation/event.h"
#include "ui/timeline/lane.h"
#include "ui/timeline/time_windows.h"

#include <QAbstractScrollArea>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace patrol::ui {

class Document;
class LaneDrag;
class Playback;
class RunLog;
struct Colours;
struct StateInterval;

/// A row under the ruler that shows when one place is safe.
struct SafetyStrip {
    QString label;
    double seconds = 0;                          ///< How long the strip is known for.
    std::vector<std::pair<double, double>> seen; ///< From and to, in seconds. All other times are safe.
};

/// The run from left to right: a ruler with marks for events, and a lane for each guard, with its states
/// and its way along its route. Dragging the ruler scrubs, and dragging in a lane edits the timing.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Document& document, Playback& playback, QWidget* parent = nullptr);
    ~TimelineView() override;

    void setSafetyStrip(std::optional<SafetyStrip> strip);
    const std::optional<SafetyStrip>& safetyStrip() const { return m_strip; }
    void setTimeWindows(std::optional<TimeWindows> windows);
    const std::optional<TimeWindows>& timeWindows() const { return m_windows; }

    /// In the viewport's pixels.
    double xOf(Tick tick) const;
    QRect rulerRect() const;
    QRect laneRect(std::size_t guard) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void eventChosen(const patrol::Event& event);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Watches the whole application during a drag in a lane, for Esc: the keyboard stays with the canvas.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A press that becomes a drag once the pointer has left it.
    struct Press {
        QPointF pixel;
        std::optional<std::size_t> lane; ///< If a drag edits that guard, and does not scrub.
    };

    Tick spanToShow() const;
    void refresh();
    void revealSelectedGuard();
    int lanesTop() const;
    double pixelsPerTick() const;
    Tick tickAt(double x) const;
    std::optional<std::size_t> laneAt(int y) const;
    const Event* eventAt(QPoint pixel) const;
    std::optional<Lane> routeLane(std::size_t guard) const;
    std::optional<Lane> routeLane(std::size_t guard, const RunLog& log) const;
    QString toolTipAt(QPoint pixel) const;

    // In timeline_mouse.cpp.
    std::optional<std::size_t> editableLaneAt(QPoint pixel) const;
    LaneGrip gripAt(std::size_t guard, QPointF pixel) const;
    void selectGuardAt(int y, Qt::KeyboardModifiers modifiers);
    void goTo(QPointF pixel);
    void hover(QPoint pixel);
    void startLaneDrag();
    void endDrag();

    // In timeline_painting.cpp.
    void paintRuler(QPainter& painter, const Colours& colours) const;
    void paintMarks(QPainter& painter, const Colours& colours) const;
    void paintStrip(QPainter& painter, const Colours& colours) const;
    void paintWindows(QPainter& painter, const Colours& colours) const;
    void paintLanes(QPainter& painter, const Colours& colours) const;
    void paintLane(QPainter& painter, std::size_t guard, const RunLog& log,
                   std::span<const StateInterval> states) const;
    void paintEndingHint(QPainter& painter, const Colours& colours) const;
    void paintStretch(QPainter& painter, std::size_t guard, std::uint32_t state, Tick from, Tick to) const;
    void paintSweeps(QPainter& painter, std::size_t guard, const State& state, Tick from, const QRectF& bar) const;
    void paintName(QPainter& painter, const QRect& row, const QString& name, bool isSelected) const;
    void paintLaneName(QPainter& painter, std::size_t guard, std::optional<double> lapSeconds) const;
    void paintReadout(QPainter& painter) const;
    void paintPlayhead(QPainter& painter, const Colours& colours) const;

    static constexpr double markReachPixels = 6;
    static constexpr int namesWidth = 136;
    static constexpr int sideMargin = 10;
    static constexpr int rulerHeight = 32;
    static constexpr int stripHeight = 17;
    static constexpr int laneHeight = 19;

    Document& m_document;
    Playback& m_playback;
    std::optional<SafetyStrip> m_strip;
    std::optional<TimeWindows> m_windows;
    /// Held still during a scrub, or the ruler would stretch under the pointer.
    Tick m_span = 1;
    double m_zoom = 1;
    bool m_isScrubbing = false;
    std::optional<Press> m_press;
    std::unique_ptr<LaneDrag> m_laneDrag;
    double m_pointerX = 0;
};

} // namespace patrol::ui
