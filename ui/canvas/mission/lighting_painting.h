#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/frame.h"

#include <QPainterPath>

namespace patrol::ui {

bool hasLighting(const Level& level);
/// The dark, and each light's glow, cut by walls and shut doors.
void paintLighting(const Frame& frame, const World& world);

/// In pixels. A place is inside if an odd number of the outlines hold it.
QPainterPath regionPath(const Viewport& view, const std::vector<std::vector<Vec2>>& outlines);

} // namespace patrol::ui
