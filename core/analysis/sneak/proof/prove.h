#pragma once

#include "core/analysis/sneak/player_motion.h"
#include "core/analysis/sneak/sneak.h"

#include <span>

namespace patrol {

/// Steers the player along the plan, a place for each tick from 0, through the real step. Nothing if a guard senses
/// or touches the player, or if the run does not end in an escape.
std::optional<SneakWay> provenWay(const std::shared_ptr<const Stage>& stage, Seed seed, const PlayerMotion& motion,
                                  std::span<const Vec2> plan, const Progress& progress);

} // namespace patrol
