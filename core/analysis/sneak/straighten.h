#pragma once

#include "core/analysis/sneak/guard_track.h"
#include "core/base/progress.h"

#include <span>
#include <vector>

namespace patrol {

/// Replaces the lattice's zigzags and stutters with straight legs at any angle and whole waits, wherever the real
/// senses allow it. A way is the player's place at each tick from 0. The new one ends at the same place, no later.
std::vector<Vec2> straightened(std::span<const Vec2> way, const Stage& stage, const Player& player,
                               const GuardTrack& track, const Progress& progress);

} // namespace patrol
