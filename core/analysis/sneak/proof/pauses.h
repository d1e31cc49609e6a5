#pragma once

#include "core/analysis/sneak/proof/step_check.h"
#include "core/analysis/sneak/sneak.h"

// A way here is the player's place at each tick from 0.
namespace patrol {

/// Those that last at least `shortest` ticks.
std::vector<Pause> pausesAlong(std::span<const Vec2> way, const PlayerMotion& motion, Tick shortest);

/// Joins each pause to the one before or after it where that is safe, since a person prefers a few long waits.
void joinPauses(std::vector<Vec2>& way, const Phases& phases, const PlayerMotion& motion, const StepCheck& check,
                const Progress& progress);

} // namespace patrol
