#pragma once

#include "core/model/level.h"

namespace patrol::bench {

/// A guard who always sees the goal makes the search try every place at every time before it can say no.
enum class GoalWatch : std::uint8_t { None, Constant };

/// 256 by 256 tiles: 256 rooms with one-tile doors and pillars, 100 sentries, and the goal in the far corner.
Level fortress(GoalWatch watch);

} // namespace patrol::bench
