#pragma once

#include "core/simulation/guards/guard_state.h"

namespace patrol {

/// The first transition of the guard's state that is due, if any. Call it once a tick, since it runs their timers.
const TransitionPlan* dueTransition(GuardState& guard);

} // namespace patrol
