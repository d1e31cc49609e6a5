#include "ui/canvas/art/art_painting.h"

#include "ui/canvas/art/art_picture.h"

#include <QPainter>

namespace patrol::ui {

void paintArt(const Frame& frame)
{
    if (!frame.overlays.showsArt())
        return;
    frame.painter.setOpacity(frame.overlays.artStrength);
    frame.overlays.art->draw(frame.painter, frame.view, frame.exposed());
    frame.painter.setOpacity(1);
}

void paintWallsOverArt(const Frame& frame, const std::vector<const Wall*>& walls, bool isPlain)
{
    const auto drawAll = [&](const QColor& line, double width, const QBrush& fill) {
        frame.painter.setPen(QPen(line, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        frame.painter.setBrush(fill);
        for (const Wall* wall : walls) {
            if (wall->closed)
                frame.painter.drawPolygon(frame.view.toScreen(wall->points), Qt::WindingFill);
            else
                frame.painter.drawPolyline(frame.view.toScreen(wall->points));
        }
    };
    // Ink on a pale rim shows on any picture, and the wash tells a wall's inside from its outside.
    if (!isPlain)
        drawAll(withAlpha(frame.colours.floor, 170), 3.5, Qt::NoBrush);
    drawAll(frame.colours.ink, isPlain ? 0 : 1.5, withAlpha(frame.colours.wall, 45));
}

} // namespace patrol::ui
