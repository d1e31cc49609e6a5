#pragma once

#include "core/model/level.h"
#include "core/simulation/replay/replay.h"

namespace patrol::test {

/// A small level with everything in it. Its points lie on a coarse grid, so that they often repeat, line up or fall
/// on and in walls, and its walls often cross themselves. Nobody can be caught, so a run never ends.
Level awkwardLevel(Seed seed);

/// The same, with all that version 2 adds.
Level awkwardMission(Seed seed);

/// Inputs that change every few ticks, and a throw now and then.
Replay erraticReplay(Seed seed, Tick ticks);

} // namespace patrol::test
