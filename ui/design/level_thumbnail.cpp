#include "ui/design/level_thumbnail.h"

#include "core/model/lookup.h"
#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/mission/lighting_painting.h"
#include "ui/canvas/scenery/scenery_painting.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <span>

namespace patrol::ui {

namespace {

void markGuards(const Frame& frame, const Level& level, std::size_t count)
{
    constexpr double ringRadius = 13;
    frame.painter.setPen(QPen(frame.colours.selection, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    frame.painter.setBrush(Qt::NoBrush);
    for (const Guard& guard : std::span(level.guards).last(count)) {
        if (const Route* route = findByName(level.routes, guard.route))
            frame.painter.drawPolyline(routeOnScreen(*route, frame.view));
        else
            frame.painter.drawEllipse(frame.view.toScreen(*guard.position), ringRadius, ringRadius);
    }
}

} // namespace

QPolygonF routeOnScreen(const Route& route, const Viewport& view)
{
    QPolygonF line;
    for (const Waypoint& point : route.points)
        line << view.toScreen(point.at);
    if (route.mode == RouteMode::Loop)
        line << line.front();
    return line;
}

Viewport thumbnailViewport(const Level& level, QSizeF size)
{
    return Viewport::fitting(level.bounds, size, 4);
}

void paintThumbnail(QPainter& painter, const QWidget& widget, const Viewport& view, const World& world,
                    std::size_t newGuards)
{
    painter.save();
    painter.setClipRect(view.screen());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(widget.font()));
    // Marks keep their size at any zoom, and would crowd a small picture.
    const double shrink = std::clamp(std::max(view.size.width(), view.size.height()) / 600, 0.4, 1.0);
    painter.scale(shrink, shrink);
    const Viewport enlarged{view.origin, view.scale / shrink, view.size / shrink};
    const bool isLarge = shrink == 1 && std::min(view.size.width(), view.size.height()) > 400;
    const Frame frame{painter,
                      enlarged,
                      coloursOf(widget.palette()),
                      {.grid = isLarge, .names = isLarge, .waypointNumbers = isLarge}};
    paintGround(frame, world.stage().level());
    paintLighting(frame, world);
    paintFeatures(frame, world.stage().level());
    markGuards(frame, world.stage().level(), newGuards);
    if (LabelLayout unused(frame); isLarge)
        paintAgents(frame, world);
    else
        paintAgents(frame, world, unused);
    painter.restore();
}

} // namespace patrol::ui
