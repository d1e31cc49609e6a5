#pragma once

#include "core/simulation/guard_factory.h"
#include "core/simulation/player_state.h"
#include "core/simulation/world.h"
#include "core/steering/fleet.h"

namespace patrol {

/// All that a World holds. It is apart so that world.h stays quick to compile.
struct WorldState {
    struct Tally {
        Tick tick = 0;
        Outcome outcome = Outcome::Running;
        std::int64_t score = 0;
        int outwitted = 0;
    };

    std::shared_ptr<const Stage> stage; ///< The parts below point into it.
    Seed seed = 0;
    Tally tally;
    std::optional<PlayerState> player;
    GuardFactory guards;
    Fleet fleet;
    std::vector<Event> events;
};

std::uint64_t hashOf(const WorldState& world);

} // namespace patrol
