#pragma once

#include "core/simulation/routes/itinerary.h"

#include <QCoreApplication>
#include <QRect>

#include <optional>
#include <vector>

class QFontMetrics;
class QPainter;
class QPalette;

namespace patrol::ui {

/// Where ticks lie across the timeline, in pixels.
struct TimeAxis {
    double origin = 0;
    double pixelsPerTick = 1;

    double xOf(Tick tick) const { return origin + static_cast<double>(tick) * pixelsPerTick; }
};

/// What dragging from some pixel of a lane changes.
struct LaneGrip {
    enum class Kind : std::uint8_t { Timing, Wait, Lap };

    Kind kind = Kind::Timing;
    std::size_t waypoint = 0; ///< Of a wait.
    double lapSeconds = 0;    ///< Of a lap, as it is now.
    /// How many such waits or laps lie up to the grip. Each changes by that share of the drag, so that it keeps up.
    std::size_t repeats = 1;
};

/// One guard's legs, waits, waypoints and laps, laid out in its row of the timeline.
struct Lane {
    Q_DECLARE_TR_FUNCTIONS(Lane)

public:
    /// Where a waypoint's number is written.
    struct Number {
        QString text;
        double left = 0;
    };

    QRect rect;
    TimeAxis axis;
    const Stage& stage;
    const Route& route;
    const Itinerary& itinerary;
    Tick until = 0; ///< Where the last interval ends.

    /// What the last whole lap in the itinerary took.
    std::optional<double> lapSeconds() const;
    /// Those that have room. One that is wider than its wait comes after it.
    std::vector<Number> numbers(const QFontMetrics& metrics) const;
    void paint(QPainter& painter, const QPalette& palette) const;
    LaneGrip gripAt(QPointF pixel) const;
    /// What the guard does at that time, for a tooltip. Empty while it is off its route.
    QString describe(double x) const;

private:
    Tick endOf(std::size_t interval) const;
    /// When the guard next walks on, at or after this tick.
    Tick departureFrom(Tick arrival) const;
    bool staysOnRoute(Tick from, double untilX) const;
    /// The ticks at which laps begin.
    std::vector<Tick> lapStarts() const;
    void paintIntervals(QPainter& painter, const QColor& ink) const;
    void paintArrivals(QPainter& painter, const QColor& ink) const;
    void paintLaps(QPainter& painter, const QColor& colour) const;
    std::optional<LaneGrip> lapGripAt(double x) const;
    std::optional<LaneGrip> waitGripAt(double x) const;
};

} // namespace patrol::ui
