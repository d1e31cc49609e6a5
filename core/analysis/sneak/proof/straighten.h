#pragma once

#include "core/analysis/sneak/proof/step_check.h"
#include "core/base/progress.h"

#include <span>
#include <vector>

namespace patrol {

/// Replaces the lattice's zigzags and stutters with straight legs at any angle and whole waits, wherever that is
/// safe. A way is the player's place at each tick from 0. The new one ends at the same place, no later, and
/// takes each item where the old one does.
std::vector<Vec2> straightened(std::span<const Vec2> way, const Phases& phases, const Stage& stage,
                               const StepCheck& check, const Progress& progress);

} // namespace patrol
