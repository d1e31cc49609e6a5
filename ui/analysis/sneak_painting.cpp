#include "ui/analysis/sneak_painting.h"

#include "ui/canvas/agent_painting.h"
#include "ui/style/numbers.h"

#include <QCoreApplication>

#include <algorithm>

namespace patrol::ui {

namespace {

constexpr QPointF aboveMark{0, -20};

void drawRing(const Frame& frame, Vec2 place, double radius, const QPen& pen, const QBrush& fill = Qt::NoBrush)
{
    frame.painter.setPen(pen);
    frame.painter.setBrush(fill);
    frame.painter.drawEllipse(frame.view.toScreen(place), radius, radius);
}

} // namespace

void paintSneakTrail(const Frame& frame, const SneakWay& way)
{
    // The way turns only where the input changes.
    QPolygonF line;
    for (const TimedInput& input : way.replay.inputs)
        line << frame.view.toScreen(way.places[static_cast<std::size_t>(input.tick - 1)]);
    line << frame.view.toScreen(way.places.back());
    frame.painter.setPen(QPen(withAlpha(frame.colours.player, 170), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    frame.painter.drawPolyline(line);
}

void paintSneakMarks(const Frame& frame, const SneakWay& way, const Stage& stage, Tick now)
{
    const Colours& colours = frame.colours;
    for (const Pause& wait : way.waits) {
        drawRing(frame, wait.place, 5, QPen(colours.player, 2), colours.floor);
        drawLabel(
            frame, frame.view.toScreen(wait.place) + aboveMark,
            QCoreApplication::translate("Sneak", "wait %1 s").arg(shortNumber(stage.toSeconds(wait.to - wait.from), 1)),
            colours.player);
    }
    if (const auto& tightest = way.tightest) {
        frame.painter.setPen(QPen(colours.caution, 1, Qt::DashLine));
        frame.painter.drawLine(frame.view.toScreen(tightest->place), frame.view.toScreen(tightest->guardPlace));
        drawRing(frame, tightest->place, 9, QPen(colours.caution, 2));
        drawLabel(frame, frame.view.toScreen(tightest->place) - aboveMark,
                  QCoreApplication::translate("Sneak", "tightest, at %1 s")
                      .arg(shortNumber(stage.toSeconds(tightest->tick), 1)),
                  colours.caution);
    }
    const auto& player = stage.level().player;
    drawRing(frame, way.places[static_cast<std::size_t>(std::min(now, way.ticks()))],
             bodyRadius(player ? player->radius : 0, frame.view) + 2, QPen(colours.player, 1.5, Qt::DashLine),
             withAlpha(colours.player, 80));
}

void paintSneakBlock(const Frame& frame, const SneakReach& reach, const Stage& stage, const World& world)
{
    for (const GuardIndex index : reach.blockers) {
        if (index >= world.guardCount())
            continue;
        // After an edit, the world may hold other guards than the answer does.
        if (const GuardView guard = world.guard(index); guard.id == stage.level().guards[index].id)
            drawRing(frame, guard.position, bodyRadius(guard.behaviour->radius, frame.view) + 7,
                     QPen(frame.colours.danger, 3));
    }
    const QPointF nearest = frame.view.toScreen(reach.nearest);
    drawCross(frame.painter, nearest, 5, frame.colours.ink);
    drawLabel(frame, nearest + aboveMark, QCoreApplication::translate("Sneak", "this far"), frame.colours.ink);
}

} // namespace patrol::ui
