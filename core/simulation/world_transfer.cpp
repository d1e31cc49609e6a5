#include "core/simulation/stage_plan.h"
#include "core/simulation/state_archive.h"
#include "core/simulation/world_state.h"

namespace patrol {

namespace {

void transferStatus(WorldState::RunStatus& status, StateArchive& archive)
{
    archive.upTo(status.outcome, Outcome::Escaped);
    archive(status.tick, status.score, status.outwitted, status.thrown, status.timesNoticed, status.lastNoticed);
}

void transferGuard(GuardState& guard, StateArchive& archive)
{
    std::size_t state = guard.state->index;
    archive.upTo(state, guard.plan->states.size() - 1);
    guard.state = &guard.plan->states[state];
    archive(guard.delayLeft, guard.sees, guard.hears, guard.alarmed, guard.outwitted, guard.jostled,
            guard.missedMeeting, guard.lastKnown, guard.sweepCentre, guard.random, guard.actionTicks, guard.suspicion,
            guard.leftRoundAt);
    for (TickCount& timer : guard.held)
        archive(timer);
    for (TickCount& timer : guard.ownTimers)
        archive(timer);
    guard.walker.transfer(archive);
    if (guard.routeFollower.route())
        guard.routeFollower.transfer(archive, guard.onRound() ? &guard.walker : nullptr);
    if (guard.keepsLap)
        guard.lapClock.transfer(archive);
}

void transferVehicles(Vehicles& vehicles, const VehiclesPlan& plan, StateArchive& archive)
{
    std::vector bodies(vehicles.bodies().begin(), vehicles.bodies().end());
    std::vector memories(vehicles.memories().begin(), vehicles.memories().end());
    for (Body& body : bodies)
        archive(body);
    for (Vehicles::Memory& memory : memories)
        archive(memory.random, memory.bearing, memory.cursor.index, memory.cursor.backward);
    for (const VehiclesPlan::VehicleSpec& spec : plan.specs) {
        for (const VehiclesPlan::SteeringEntry& entry : plan.entriesOf(spec)) {
            if (entry.type == SteeringType::FollowPath && entry.route)
                archive.require(memories[entry.memory].cursor.index < entry.route->points.size());
        }
    }
    vehicles.restore(std::move(bodies), std::move(memories));
}

} // namespace

void transferState(WorldState& world, StateArchive& archive)
{
    archive.require(world.guards.addedCount() == 0 && !world.waitingPlayer);
    transferStatus(world.status, archive);
    if (world.player)
        world.player->transfer(archive);
    for (GuardState& guard : world.guards.onDuty())
        transferGuard(guard, archive);
    transferVehicles(world.vehicles, world.stage->plan().vehicles(), archive);
    world.items.transfer(archive);
    world.items.applySwitches(world.guards.onDuty(), world.fixtures);
    world.doorControl.transfer(archive);
    for (auto&& open : world.fixtures.doorOpen)
        open = archive.flag(open);
}

} // namespace patrol
