#include "ui/timeline/lane.h"

#include "ui/document/conversions.h"
#include "ui/style/numbers.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace patrol::ui {

namespace {

/// The strip along a lane's top that shows laps.
constexpr int lapBandHeight = 6;
constexpr double gripReach = 4;
/// On each side of a waypoint's number, which clears the bars at a wait's ends.
constexpr double numberPadding = 3;

} // namespace

std::optional<double> Lane::lapSeconds() const
{
    const std::vector<Tick> starts = lapStarts();
    if (starts.size() < 2)
        return std::nullopt;
    return stage.toSeconds(starts.back() - starts[starts.size() - 2]);
}

std::vector<Lane::Number> Lane::numbers(const QFontMetrics& metrics) const
{
    const std::vector<Arrival>& arrivals = itinerary.arrivals();
    std::vector<Number> numbers;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const double arrives = axis.xOf(arrivals[index].tick);
        const double next = axis.xOf(index + 1 < arrivals.size() ? arrivals[index + 1].tick : until);
        if (next < rect.left() || arrives > rect.right() || next - arrives < 2 * numberPadding)
            continue;
        const QString text = QString::number(arrivals[index].waypoint);
        const double width = metrics.horizontalAdvance(text);
        const double leaves = axis.xOf(departureFrom(arrivals[index].tick));
        const double left = (leaves - arrives >= width + 2 * numberPadding ? arrives : leaves) + numberPadding;
        // Off the route, the state's name has the room.
        if (left + width + 2 <= next && staysOnRoute(arrivals[index].tick, left + width + 2))
            numbers.push_back({text, left});
    }
    return numbers;
}

void Lane::paint(QPainter& painter, const QPalette& palette) const
{
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    paintIntervals(painter, palette.text().color());
    paintArrivals(painter, palette.text().color());
    paintLaps(painter, coloursOf(palette).selection);
    painter.restore();
}

LaneGrip Lane::gripAt(QPointF pixel) const
{
    const bool isOnLaps = pixel.y() <= rect.top() + lapBandHeight;
    return (isOnLaps ? lapGripAt(pixel.x()) : waitGripAt(pixel.x())).value_or(LaneGrip{});
}

QString Lane::describe(double x) const
{
    const std::vector<RouteInterval>& intervals = itinerary.intervals();
    const auto next = std::ranges::upper_bound(
        intervals, x, {}, [this](const RouteInterval& interval) { return axis.xOf(interval.from); });
    if (next == intervals.begin() || x > axis.xOf(until))
        return {};
    const auto index = static_cast<std::size_t>(next - intervals.begin()) - 1;
    const RouteInterval& interval = intervals[index];
    const QString from = shortNumber(stage.toSeconds(interval.from), 1);
    const QString to = shortNumber(stage.toSeconds(endOf(index)), 1);
    const QString waypoint = QString::number(interval.waypoint);
    switch (interval.phase) {
    case RoutePhase::OffRoute:
        break;
    case RoutePhase::Finished:
        return tr("Stays at waypoint %1 from %2 s").arg(waypoint, from);
    case RoutePhase::Delayed:
        return tr("Sets out at %1 s").arg(to);
    case RoutePhase::Walking:
        return tr("Walks to waypoint %1, from %2 s to %3 s").arg(waypoint, from, to);
    case RoutePhase::Meeting:
        return tr("Waits at waypoint %1 for the others of “%2”, from %3 s to %4 s")
            .arg(waypoint, toQString(route.points[interval.waypoint].meet), from, to);
    case RoutePhase::Waiting:
        return tr("Waits at waypoint %1, from %2 s to %3 s").arg(waypoint, from, to);
    }
    return {};
}

Tick Lane::endOf(std::size_t interval) const
{
    return interval + 1 < itinerary.intervals().size() ? itinerary.intervals()[interval + 1].from : until;
}

Tick Lane::departureFrom(Tick arrival) const
{
    const std::vector<RouteInterval>& intervals = itinerary.intervals();
    const auto leg =
        std::find_if(std::ranges::lower_bound(intervals, arrival, {}, &RouteInterval::from), intervals.end(),
                     [](const RouteInterval& interval) { return interval.phase == RoutePhase::Walking; });
    return leg == intervals.end() ? until : leg->from;
}

bool Lane::staysOnRoute(Tick from, double untilX) const
{
    const std::vector<RouteInterval>& intervals = itinerary.intervals();
    auto interval = std::ranges::lower_bound(intervals, from, {}, &RouteInterval::from);
    for (; interval != intervals.end() && axis.xOf(interval->from) < untilX; ++interval) {
        if (interval->phase == RoutePhase::OffRoute)
            return false;
    }
    return true;
}

std::vector<Tick> Lane::lapStarts() const
{
    std::vector<Tick> starts;
    if (const std::optional<std::size_t> perLap = arrivalsPerLap(route)) {
        for (std::size_t arrival = 0; arrival < itinerary.arrivals().size(); arrival += *perLap)
            starts.push_back(itinerary.arrivals()[arrival].tick);
    }
    return starts;
}

// They differ in shape, since the colours behind them are the states'.
void Lane::paintIntervals(QPainter& painter, const QColor& ink) const
{
    const QRect body = rect.adjusted(0, lapBandHeight - 1, 0, -2);
    const std::vector<RouteInterval>& intervals = itinerary.intervals();
    double paintedUntil = rect.left();
    for (std::size_t index = 0; index < intervals.size() && paintedUntil <= rect.right(); ++index) {
        const double right = std::min<double>(axis.xOf(endOf(index)), rect.right() + 1);
        if (right < paintedUntil + 1)
            continue;
        const double left = std::max(axis.xOf(intervals[index].from), std::exchange(paintedUntil, right));
        const QRectF bar(left, body.top(), std::max(right - left, 0.0), body.height());
        switch (intervals[index].phase) {
        case RoutePhase::OffRoute:
        case RoutePhase::Finished:
            break;
        case RoutePhase::Delayed:
            painter.setPen(QPen(withAlpha(ink, 150), 1, Qt::DotLine));
            painter.drawLine(QLineF(bar.left(), body.bottom(), bar.right(), body.bottom()));
            break;
        case RoutePhase::Walking:
            painter.fillRect(bar.adjusted(0, body.height() - 2, 0, 0), withAlpha(ink, 130));
            break;
        case RoutePhase::Meeting: {
            // Behind the waypoint's number, hatching would make it hard to read.
            const double number =
                painter.fontMetrics().horizontalAdvance(QString::number(intervals[index].waypoint)) + 2 * numberPadding;
            const QBrush hatch(withAlpha(ink, 130), Qt::BDiagPattern);
            painter.fillRect(bar.adjusted(bar.width() >= number ? number - 2 : 0, 0, 0, 0), hatch);
            break;
        }
        case RoutePhase::Waiting:
            painter.fillRect(bar, withAlpha(ink, 70));
            if (bar.width() > 3)
                painter.fillRect(bar.adjusted(bar.width() - 2, 0, 0, 0), withAlpha(ink, 150));
            break;
        }
    }
}

void Lane::paintArrivals(QPainter& painter, const QColor& ink) const
{
    const QRect body = rect.adjusted(0, lapBandHeight - 1, 0, -2);
    const std::vector<Arrival>& arrivals = itinerary.arrivals();
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const double x = axis.xOf(arrivals[index].tick);
        const double room = axis.xOf(index + 1 < arrivals.size() ? arrivals[index + 1].tick : until) - x;
        if (x + room < rect.left() || x > rect.right() || room < 3)
            continue;
        painter.fillRect(QRectF(x, body.top() + 2, 1, body.height() - 2), withAlpha(ink, 170));
    }
    painter.setPen(ink);
    for (const Number& number : numbers(painter.fontMetrics()))
        painter.drawText(QPointF(number.left, body.bottom() - 2), number.text);
}

// A lap that is set is a solid band, and one that only comes about is a thin line.
void Lane::paintLaps(QPainter& painter, const QColor& colour) const
{
    const std::vector<Tick> starts = lapStarts();
    const double top = rect.top() + 1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t lap = 0; lap < starts.size(); ++lap) {
        const double left = axis.xOf(starts[lap]);
        const double right = axis.xOf(lap + 1 < starts.size() ? starts[lap + 1] : until);
        if (right < rect.left() || left > rect.right() || right - left < 8)
            continue;
        painter.fillRect(QRectF(left, top, right - left, route.lap ? 3 : 1), withAlpha(colour, 150));
        if (lap > 0)
            painter.drawPolygon(QPolygonF{{left - 4, top}, {left + 5, top}, {left + 0.5, top + lapBandHeight}});
    }
}

std::optional<LaneGrip> Lane::lapGripAt(double x) const
{
    const std::vector<Tick> starts = lapStarts();
    for (std::size_t lap = 1; lap < starts.size(); ++lap) {
        if (std::abs(axis.xOf(starts[lap]) - x) <= gripReach + 1) {
            const double mean = stage.toSeconds(starts[lap] - starts[0]) / static_cast<double>(lap);
            return LaneGrip{.kind = LaneGrip::Kind::Lap, .lapSeconds = route.lap.value_or(mean), .repeats = lap};
        }
    }
    return std::nullopt;
}

// The edge is where the guard leaves a waypoint, so one that has no wait can be given one.
std::optional<LaneGrip> Lane::waitGripAt(double x) const
{
    const std::vector<RouteInterval>& intervals = itinerary.intervals();
    std::map<std::uint32_t, std::size_t> departures;
    std::optional<LaneGrip> nearest;
    double reach = gripReach;
    for (std::size_t index = 1; index < intervals.size(); ++index) {
        const RouteInterval& before = intervals[index - 1];
        if (before.waypoint == intervals[index].waypoint && intervals[index].phase != RoutePhase::Finished)
            continue;
        const std::size_t repeats = ++departures[before.waypoint];
        const double edge = axis.xOf(intervals[index].from);
        // Crowded marks would leave nothing of the lane itself to take hold of.
        const bool isGrippable = before.phase == RoutePhase::Waiting || axis.xOf(endOf(index)) - edge >= 5 * gripReach;
        if (const double gap = std::abs(edge - x); isGrippable && gap <= reach) {
            nearest = {.kind = LaneGrip::Kind::Wait, .waypoint = before.waypoint, .repeats = route.lap ? 1 : repeats};
            reach = gap;
        }
    }
    return nearest;
}

} // namespace patrol::ui
