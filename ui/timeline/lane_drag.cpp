#include "ui/timeline/lane_drag.h"

#include "core/editing/timing_edits.h"
#include "core/model/lookup.h"
#include "ui/style/numbers.h"

#include <algorithm>
#include <cmath>

namespace patrol::ui {

LaneDrag::LaneDrag(Document& document, EntityId guard, const LaneGrip& grip, Itinerary itinerary)
    : m_gesture(document, undoTextFor(grip)), m_guard(guard), m_grip(grip), m_itinerary(std::move(itinerary))
{
}

QString LaneDrag::hintFor(const LaneGrip& grip)
{
    switch (grip.kind) {
    case LaneGrip::Kind::Timing:
        break;
    case LaneGrip::Kind::Wait:
        return tr("Drag to change the wait at waypoint %1. Ctrl takes finer steps.").arg(grip.waypoint);
    case LaneGrip::Kind::Lap:
        return tr("Drag to set the lap, to which the walking speed is then fitted. Ctrl takes finer steps.");
    }
    return tr("Drag to make this guard earlier or later. Ctrl takes finer steps. Click to go to that moment.");
}

void LaneDrag::update(double seconds, double step)
{
    m_gesture.update(
        [&](Level& level) { m_readout = apply(level, seconds / static_cast<double>(m_grip.repeats), step); });
}

QString LaneDrag::undoTextFor(const LaneGrip& grip)
{
    if (grip.kind == LaneGrip::Kind::Timing)
        return tr("Shift Timing");
    return grip.kind == LaneGrip::Kind::Wait ? tr("Change Wait") : tr("Set Lap");
}

QString LaneDrag::apply(Level& level, double seconds, double step) const
{
    const auto stepped = [perSecond = std::round(1 / step)](double value) {
        return std::round(value * perSecond) / perSecond;
    };
    const Guard* guard = findById(level.guards, m_guard);
    if (!guard)
        return {};
    if (m_grip.kind == LaneGrip::Kind::Timing) {
        const Guard before = *guard;
        shiftTiming(level, m_guard, stepped(seconds), m_itinerary);
        if (guard->start == before.start && guard->reverse == before.reverse)
            return tr("Delay %1 s").arg(shortNumber(guard->delay));
        return tr("Starts at waypoint %1, delay %2 s").arg(guard->start).arg(shortNumber(guard->delay));
    }

    Route* route = findByName(level.routes, guard->route);
    if (!route || m_grip.waypoint >= route->points.size())
        return {};
    if (m_grip.kind == LaneGrip::Kind::Lap) {
        route->lap = std::max(stepped(m_grip.lapSeconds + seconds), step);
        return tr("Lap %1 s").arg(shortNumber(*route->lap));
    }
    Wait& wait = route->points[m_grip.waypoint].wait;
    lengthenWait(wait, stepped(seconds));
    if (wait.least == wait.most)
        return tr("Wait %1 s").arg(shortNumber(wait.most));
    return tr("Wait %1–%2 s").arg(shortNumber(wait.least), shortNumber(wait.most));
}

} // namespace patrol::ui
