#pragma once

#include "core/model/level.h"
#include "core/simulation/replay/replay.h"

namespace patrol::test {

/// Plays the inputs through the real step, with all the guards `early` ticks ahead of their time, or behind it if that
/// is negative. Returns how long the player takes to escape; -1 if it does not, or if a guard senses or touches it.
double secondsToEscapeUnnoticed(Level level, const Replay& replay, Tick early = 0);

} // namespace patrol::test
