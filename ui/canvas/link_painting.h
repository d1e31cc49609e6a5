#pragma once

#include "core/model/level.h"
#include "ui/canvas/frame.h"

#include <QPainterPath>

namespace patrol::ui {

/// The branches and meetings of the routes in view.
void paintLinks(const Frame& frame, const Level& level);

/// In pixels. It bows to one side, so that it is told from a leg, and from a branch the other way.
QPainterPath branchCurve(QPointF from, QPointF to);

} // namespace patrol::ui
