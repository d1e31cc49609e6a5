#include "ui/canvas/agents/sense_painting.h"

#include "core/geometry/angle.h"
#include "core/model/new_guards.h"
#include "core/perception/darkness.h"
#include "ui/canvas/agents/guards_in_view.h"
#include "ui/canvas/mission/lighting_painting.h"

namespace patrol::ui {

namespace {

/// For chords that stay within about half a pixel of the arc.
double degreesPerChord(double radius, const Viewport& view)
{
    return std::clamp(115 / std::sqrt(radius * view.scale + 1), 1.0, 30.0);
}

void paintCone(const Frame& frame, const World& world, const Darkness& darkness, const GuardView& guard,
               const QColor& colour, bool isOutlined)
{
    if (guard.cone.range <= 0)
        return;
    const std::vector<Vec2> region = world.stage().environment().visibleRegion(
        guard.cone, world.fixtures(), degreesPerChord(guard.cone.range, frame.view));
    frame.painter.setPen(isOutlined && frame.overlays.fineLines ? QPen(withAlpha(colour, 120), 0) : Qt::NoPen);
    frame.painter.setBrush(withAlpha(colour, (guard.seesPlayer ? 80 : 38) + (frame.overlays.fineLines ? 0 : 36)));
    if (darkness.empty())
        frame.painter.drawPolygon(frame.view.toScreen(region));
    else
        frame.painter.drawPath(regionPath(frame.view, darkness.seenPart(region, guard.sensor)));
}

void paintNearSight(const Frame& frame, const World& world, const GuardView& guard, const QColor& colour)
{
    if (guard.sensor.nearRange <= 0)
        return;
    frame.painter.setPen(frame.overlays.fineLines ? QPen(withAlpha(colour, 150), 0) : Qt::NoPen);
    frame.painter.setBrush(withAlpha(colour, guard.seesPlayer ? 80 : 50));
    frame.painter.drawPolygon(frame.view.toScreen(world.stage().environment().nearRegion(
        guard.sensor, world.fixtures(), degreesPerChord(guard.sensor.nearRange, frame.view))));
}

void paintHearing(const Frame& frame, const World& world, const GuardView& guard, const QColor& colour)
{
    const double range = guard.sensor.hearingRange;
    if (range <= 0 || (!frame.overlays.fineLines && !guard.hearsPlayer))
        return;
    QPainter& painter = frame.painter;
    painter.setPen(QPen(withAlpha(colour, guard.hearsPlayer ? 255 : 210), guard.hearsPlayer ? 2 : 0, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    if (guard.sensor.hearingWalls == HearingWalls::Ignore) {
        painter.drawEllipse(frame.view.toScreen(guard.position), range * frame.view.scale, range * frame.view.scale);
        return;
    }
    for (const std::vector<Vec2>& outline :
         world.stage().environment().audibleRegion(guard.sensor, world.fixtures(), degreesPerChord(range, frame.view)))
        painter.drawPolygon(frame.view.toScreen(outline));
}

/// An arc with a head at each end, and a dot for where the guard looks now.
void paintSweep(const Frame& frame, const GuardView& guard, const Sweep& sweep, const QColor& colour)
{
    constexpr double headSize = 8;
    QPainter& painter = frame.painter;
    const QPointF eye = frame.view.toScreen(guard.position);
    const double radius = sweepRadius(guard, frame.view);
    painter.setPen(QPen(colour, 1.4));
    // QPainter counts sixteenths of a degree, anticlockwise.
    painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(eye),
                    qRound(-16 * (sweep.heading + sweep.arc / 2)), qRound(16 * sweep.arc));
    if (toRadians(sweep.arc) * radius < 2 * headSize)
        return;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 end = directionOf(sweep.heading + side * sweep.arc / 2);
        drawArrowHead(painter, eye + toPoint(end * radius), rotated(end, {0, side}), headSize, colour);
    }
    painter.drawEllipse(eye + toPoint(guard.cone.facing * radius), 2.2, 2.2);
}

} // namespace

std::optional<Sweep> sweepOf(const Guard& guard, const GuardView& shown)
{
    const std::vector<State>& states = shown.behaviour->states;
    if (!guard.route.empty() || !guard.position)
        return std::nullopt;
    auto state = states.begin() + shown.state;
    if (neverWalks(*shown.behaviour)) {
        if (state->action != Action::Sweep)
            state = std::ranges::find(states, Action::Sweep, &State::action);
    } else if (distance(shown.position, *guard.position) > shown.behaviour->reach + shown.behaviour->radius) {
        return std::nullopt;
    }
    if (state == states.end() || state->action != Action::Sweep)
        return std::nullopt;
    return Sweep{guard.heading.value_or(0), guard.arc.value_or(state->arc)};
}

double sweepRadius(const GuardView& guard, const Viewport& view)
{
    // Clear of the handle that turns the guard. The behaviour's range keeps it still as states come and go.
    return std::clamp(0.6 * guard.behaviour->sight.range * view.scale, 46.0, markReach);
}

void paintSenses(const Frame& frame, const World& world)
{
    const std::vector<ShownGuard> guards = guardsInView(frame, world, [](const GuardView& guard) {
        return std::max({guard.cone.range, guard.sensor.nearRange, guard.sensor.hearingRange});
    });
    if (guards.size() > mostWithCones)
        return;

    const bool isDetailed = guards.size() <= mostDetailed;
    frame.painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    frame.painter.setPen(Qt::NoPen);
    const Darkness darkness(world.stage().level(), world.stage().environment(), world.fixtures(), frame.exposed());
    StateColours colours;
    for (const auto& [guard, written] : guards) {
        const QColor& colour = colours.of(guard);
        paintCone(frame, world, darkness, guard, colour, isDetailed);
        if (!isDetailed)
            continue;
        paintNearSight(frame, world, guard, colour);
        paintHearing(frame, world, guard, colour);
        if (!frame.overlays.fineLines)
            continue;
        if (const std::optional<Sweep> sweep = written ? sweepOf(*written, guard) : std::nullopt)
            paintSweep(frame, guard, *sweep, guard.cone.range > 0 ? colour : withAlpha(frame.colours.faintInk, 120));
    }
    frame.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace patrol::ui
