#pragma once

#include "core/model/level.h"
#include "ui/canvas/label_layout.h"

#include <QPainterPath>

namespace patrol::ui {

/// The branches and meetings of the routes in view.
void paintLinks(const Frame& frame, const Level& level);
/// Each branch's chance, and each meeting's name.
void addLinkLabels(const Frame& frame, const Level& level, LabelLayout& labels);

/// In pixels. It bows to one side, so that it is told from a leg, and from a branch the other way.
QPainterPath branchCurve(QPointF from, QPointF to);

} // namespace patrol::ui
