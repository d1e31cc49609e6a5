#pragma once

#include "core/simulation/guards/guard_state.h"

#include <span>

namespace patrol {

struct Alarm {
    GuardIndex raiser = 0;
    Vec2 place;
    double range = 0;
    std::optional<Vec2> lastKnown;
};

/// Call it once all guards have acted, so that who answers an alarm, and when, does not hang on their order.
void spreadAlarms(std::span<const Alarm> alarms, std::span<GuardState> guards);

} // namespace patrol
