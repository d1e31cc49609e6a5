#pragma once

#include "core/model/level.h"
#include "core/simulation/event.h"

#include <vector>

namespace patrol {

/// Guards who can affect each other with no player there, and all in the level that their run depends on.
struct GuardGroup {
    struct Member {
        GuardIndex index = 0;
        const Guard* guard = nullptr;
        const Behaviour* behaviour = nullptr;
        const Route* route = nullptr; ///< Null if it has none.
    };

    std::vector<Member> members; ///< In the level's order.
    bool drawsRandomly = false;
};

/// Every guard is in one group, and most are alone. The groups refer to the level.
std::vector<GuardGroup> groupGuards(const Level& level);

} // namespace patrol
