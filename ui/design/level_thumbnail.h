#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/viewport.h"

class QPainter;
class QWidget;

namespace patrol::ui {

QPolygonF routeOnScreen(const Route& route, const Viewport& view);

Viewport thumbnailViewport(const Level& level, QSizeF size);

/// The whole level at its start, without labels, in the widget's colours and font. The last `newGuards` stand out.
void paintThumbnail(QPainter& painter, const QWidget& widget, const Viewport& view, const World& world,
                    std::size_t newGuards = 0);

} // namespace patrol::ui
