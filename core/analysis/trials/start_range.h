#pragma once

#include "core/simulation/stage.h"

namespace patrol {

/// The seconds across which trials start unless told: whole turns of the slowest guard's cycle. They last a minute or
/// more, so that guards with other cycles are met in many combinations, and at most ten. 0 if no guard has anything to
/// do.
double startRangeFor(const Stage& stage);

} // namespace patrol
