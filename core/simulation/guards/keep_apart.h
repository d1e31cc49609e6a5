#pragma once

#include "core/simulation/guards/guard_state.h"

#include <span>

namespace patrol {

/// Parts the guards who keep apart, are off their rounds and overlap. Call it once all guards have moved.
void keepApart(std::span<GuardState> guards);

} // namespace patrol
