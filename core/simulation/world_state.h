#pragma once

#include "core/simulation/guards/guard_factory.h"
#include "core/simulation/mission/door_control.h"
#include "core/simulation/player_state.h"
#include "core/simulation/world.h"
#include "core/steering/vehicles.h"

namespace patrol {

/// All that a World holds. It is apart so that world.h stays quick to compile.
struct WorldState {
    struct RunStatus {
        Tick tick = 0;
        Outcome outcome = Outcome::Running;
        std::int64_t score = 0;
        int outwitted = 0;
        int thrown = 0;
        int timesNoticed = 0;
        std::optional<Tick> lastNoticed;
        Tick playerEntry = 0;
    };

    std::shared_ptr<const Stage> stage; ///< The parts below point into it.
    Seed seed = 0;
    RunStatus status;
    std::optional<PlayerState> player;
    std::optional<PlayerState> waitingPlayer; ///< Instead of `player`, until it enters.
    GuardFactory guards;
    Vehicles vehicles;
    Items items;
    DoorControl doorControl;
    Fixtures fixtures;
    std::vector<Event> events;
};

std::uint64_t hashOf(const WorldState& world);
/// See World::transfer(). Whatever a tick changes, and a later one reads, must be in it.
void transferState(WorldState& world, StateArchive& archive);

} // namespace patrol
