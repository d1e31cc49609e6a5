#pragma once

#include "core/analysis/rating/rating.h"
#include "ui/canvas/label_layout.h"

// Draws ways through a level. `stage` is the one that they were found on.
namespace patrol::ui {

/// The line that the player takes.
QPolygonF trailOf(const SneakWay& way, const Viewport& view);
/// Each leg's number and window, at the place where it starts.
void paintLegMarks(const Frame& frame, const RatedWay& way, LabelLayout& labels);
/// For a way that has no legs: its waits, and its tightest moment.
void paintSneakMarks(const Frame& frame, const SneakWay& way, const Stage& stage);
/// The player, where the way has it at `now`.
void paintGhost(const Frame& frame, const SneakWay& way, const Stage& stage, Tick now);
/// The place, and rings round the guards who make it tight, where they stand in `world`.
void paintBottleneck(const Frame& frame, const Bottleneck& bottleneck, const Stage& stage, const World& world,
                     LabelLayout& labels);
/// The furthest place reached, and rings round the guards who close the way.
void paintSneakBlock(const Frame& frame, const SneakReach& reach, const Stage& stage, const World& world);

} // namespace patrol::ui
