#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/viewport.h"

class QPainter;
class QWidget;

namespace patrol::ui {

QPolygonF routeOnScreen(const Route& route, const Viewport& view);

Viewport thumbnailViewport(const Level& level, QSizeF size);

/// The whole level at its start, in the widget's colours and font. The last `newGuards` stand out. Only a large picture
/// has labels.
void paintThumbnail(QPainter& painter, const QWidget& widget, const Viewport& view, const World& world,
                    std::size_t newGuards = 0);

} // namespace patrol::ui
