#include "ui/analysis/rating/way_painting.h"

#include "ui/analysis/guard_marks.h"
#include "ui/canvas/agents/agent_painting.h"
#include "ui/style/numbers.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace patrol::ui {

namespace {

constexpr QPointF aboveMark{0, -20};

void drawRing(const Frame& frame, Vec2 place, double radius, const QPen& pen, const QBrush& fill = Qt::NoBrush)
{
    frame.painter.setPen(pen);
    frame.painter.setBrush(fill);
    frame.painter.drawEllipse(frame.view.toScreen(place), radius, radius);
}

/// Rounded inward, so that it promises no more than the window holds.
QString windowLabel(const DepartureWindow& window)
{
    const double steps = window.closes - window.opens < 0.3 ? 100 : 10;
    const double opens = std::max(0.0, std::ceil(window.opens * steps - 1e-9) / steps);
    const double closes = std::max(opens, std::floor(window.closes * steps + 1e-9) / steps);
    return QCoreApplication::translate("Sneak", "go at %1–%2 s").arg(shortNumber(opens), shortNumber(closes));
}

} // namespace

QPolygonF trailOf(const SneakWay& way, const Viewport& view)
{
    // The way turns only where the input changes.
    QPolygonF line;
    for (const TimedInput& input : way.replay.inputs)
        line << view.toScreen(way.places[static_cast<std::size_t>(input.tick - 1)]);
    return line << view.toScreen(way.places.back());
}

void paintLegMarks(const Frame& frame, const RatedWay& way, LabelLayout& labels)
{
    int number = 0;
    for (const Leg& leg : way.legs) {
        const QPointF start = frame.view.toScreen(leg.points.front());
        // The first leg's number would hide the player.
        const QPointF badge = ++number == 1 ? start + QPointF(-14, -14) : start;
        frame.painter.setPen(QPen(frame.colours.floor, 1.5));
        frame.painter.setBrush(frame.colours.player);
        frame.painter.drawEllipse(badge, 8, 8);
        frame.painter.drawText(QRectF(badge, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
        labels.keepClear(badge, 8);
        if (leg.window)
            labels.add({.anchor = badge,
                        .side = {0, -1},
                        .gap = 13,
                        .text = windowLabel(*leg.window),
                        .colour = frame.colours.player,
                        .widerGap = 25});
    }
}

void paintSneakMarks(const Frame& frame, const SneakWay& way, const Stage& stage)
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
}

void paintGhost(const Frame& frame, const SneakWay& way, const Stage& stage, Tick now)
{
    const auto& player = stage.level().player;
    drawRing(frame, way.places[static_cast<std::size_t>(std::min(now, way.ticks()))],
             bodyRadius(player ? player->radius : 0, frame.view) + 2, QPen(frame.colours.player, 1.5, Qt::DashLine),
             withAlpha(frame.colours.player, 80));
}

void paintBottleneck(const Frame& frame, const Bottleneck& bottleneck, const Stage& stage, const World& world,
                     LabelLayout& labels)
{
    const QColor& colour = frame.colours.caution;
    paintGuardRings(frame, bottleneck.guards, stage.level(), world, QPen(colour, 2.5));
    drawRing(frame, bottleneck.place, 12, QPen(colour, 2.5), withAlpha(colour, 60));
    labels.keepClear(frame.view.toScreen(bottleneck.place), 11);
    labels.add({frame.view.toScreen(bottleneck.place),
                {0, 1},
                16,
                QCoreApplication::translate("Sneak", "bottleneck, at %1 s").arg(shortNumber(bottleneck.seconds, 1)),
                colour});
}

void paintSneakBlock(const Frame& frame, const SneakReach& reach, const Stage& stage, const World& world)
{
    paintGuardRings(frame, reach.blockers, stage.level(), world, QPen(frame.colours.danger, 3));
    const QPointF nearest = frame.view.toScreen(reach.nearest);
    drawCross(frame.painter, nearest, 5, frame.colours.ink);
    drawLabel(frame, nearest + aboveMark, QCoreApplication::translate("Sneak", "this far"), frame.colours.ink);
}

} // namespace patrol::ui
