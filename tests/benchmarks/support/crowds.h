#pragma once

#include "core/model/level.h"

// The levels that the simulation is timed on. The peers are set up from the same ones.
namespace patrol::bench {

/// Steered guards, each on a four-point loop of its own, and a player whom they sense and chase but cannot catch.
/// The level grows with the count, so that the same share of them is near the player.
Level patrolCrowd(int guards);

constexpr double flockRadius = 5;

/// Vehicles with separation, alignment and cohesion, strewn so that each has about 14 neighbours.
Level flockCrowd(int vehicles);

/// 1,000 sentries among 2,000 blocks. The first 100 always know where the player is, and chase it round the blocks.
Level sentriesAmongWalls();

} // namespace patrol::bench
