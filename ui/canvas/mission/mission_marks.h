#pragma once

#include "core/editing/mission_edits.h"
#include "ui/canvas/frame.h"

#include <vector>

// How a mission's parts look, wherever they are shown. Each differs from the others in shape as well as colour.
namespace patrol::ui {

/// In pixels.
constexpr double badgeRadius = 9.5;

/// For each of the level's items. Keys differ, and lend their colour to their doors.
std::vector<QColor> itemColours(const Colours& colours, const Level& level);
QColor roleColour(const Colours& colours, ItemRole role);

/// One that is not filled cannot be taken just now.
void drawItemBadge(const Frame& frame, QPointF centre, ItemRole role, const QColor& colour, bool isFilled = true);
void drawPadlock(const Frame& frame, QPointF centre, const QColor& colour);
void drawLamp(const Frame& frame, QPointF centre, bool isOn);

} // namespace patrol::ui
