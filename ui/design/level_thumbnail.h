#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/viewport.h"

class QPainter;
class QWidget;

namespace patrol::ui {

Viewport thumbnailViewport(const Level& level, QSizeF size);

/// The whole level at its start, without labels, in the widget's colours and font.
void paintThumbnail(QPainter& painter, const QWidget& widget, const Viewport& view, const World& world);

} // namespace patrol::ui
