#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/label_layout.h"

#include <QPainterPath>

#include <map>

namespace patrol::ui {

/// Doors, lamps, items and the links between them, as they are at the world's moment.
void paintMission(const Frame& frame, const World& world, LabelLayout& labels);

/// Where links meet each item, door, light and guard that is not hidden.
std::map<EntityId, Vec2> linkAnchors(const World& world);
/// In pixels, from the edge of one mark to that of the other.
QPainterPath missionLinkCurve(QPointF from, QPointF to);

} // namespace patrol::ui
