#pragma once

#include "core/model/level.h"
#include "core/simulation/event.h"

#include <limits>
#include <optional>
#include <vector>

namespace patrol {

/// A level's items and doors with their links resolved. Immutable.
struct MissionPlan {
    /// What a link to no item comes to. It is never taken.
    static constexpr std::uint32_t noItem = std::numeric_limits<std::uint32_t>::max();

    struct ItemPlan {
        std::vector<std::uint32_t> after;
        std::vector<GuardIndex> guards; ///< Those that it turns off.
        std::vector<std::uint32_t> lights;
        std::optional<Tick> offTicks; ///< At least 1. Nothing if it is for good.
    };

    explicit MissionPlan(const Level& level);

    std::vector<ItemPlan> items;
    std::vector<std::optional<std::uint32_t>> doorKeys; ///< Nothing for a door that needs none.
    std::size_t requiredCount = 0;
};

} // namespace patrol
