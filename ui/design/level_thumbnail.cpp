#include "ui/design/level_thumbnail.h"

#include "ui/canvas/agent_painting.h"
#include "ui/canvas/scenery_painting.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace patrol::ui {

Viewport thumbnailViewport(const Level& level, QSizeF size)
{
    return Viewport::fitting(level.bounds, size, 4);
}

void paintThumbnail(QPainter& painter, const QWidget& widget, const Viewport& view, const World& world)
{
    painter.save();
    painter.setClipRect(view.screen());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(widget.font()));
    // Marks keep their size at any zoom, and would crowd a small picture.
    const double shrink = std::clamp(std::max(view.size.width(), view.size.height()) / 600, 0.4, 1.0);
    painter.scale(shrink, shrink);
    const Viewport enlarged{view.origin, view.scale / shrink, view.size / shrink};
    const Frame frame{
        painter, enlarged, coloursOf(widget.palette()), {.grid = false, .names = false, .waypointNumbers = false}};
    paintScenery(frame, world.stage().level());
    LabelLayout unused(frame);
    paintAgents(frame, world, unused);
    painter.restore();
}

} // namespace patrol::ui
