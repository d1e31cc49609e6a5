#pragma once

#include "core/simulation/event.h"

#include <span>
#include <string_view>
#include <vector>

namespace patrol {

struct GuardState;

struct Meeting {
    std::string_view name;
    std::vector<GuardIndex> guards; ///< All whose routes have that name, in order.
};

/// Releases the guards of each meeting that is complete. Call it once all guards have moved.
void holdMeetings(std::span<const Meeting> meetings, std::span<GuardState> guards, Tick now);

} // namespace patrol
