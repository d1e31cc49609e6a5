#pragma once

#include "core/analysis/sneak/sneak.h"
#include "ui/canvas/frame.h"

namespace patrol::ui {

/// The line that the player takes.
void paintSneakTrail(const Frame& frame, const SneakWay& way);
/// Its waits, its tightest moment, and the ghost where it is at `now`.
void paintSneakMarks(const Frame& frame, const SneakWay& way, const Stage& stage, Tick now);
/// The furthest place reached, and rings round the guards who close the way, where they stand in `world`.
void paintSneakBlock(const Frame& frame, const SneakReach& reach, const Stage& stage, const World& world);

} // namespace patrol::ui
