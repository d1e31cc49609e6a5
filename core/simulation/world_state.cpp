#include "core/simulation/world_state.h"

#include <bit>
#include <concepts>

namespace patrol {

namespace {

class StateHasher {
public:
    std::uint64_t result() const { return m_hash; }

    template <typename... Parts>
    void add(const Parts&... parts)
    {
        (mix(parts), ...);
    }

private:
    void mix(std::integral auto number)
    {
        m_hash = (m_hash ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15U;
        m_hash ^= m_hash >> 32U;
    }
    void mix(double number) { mix(std::bit_cast<std::uint64_t>(number + 0.0)); } // Adding zero turns -0 into 0.
    void mix(Vec2 v) { add(v.x, v.y); }
    void mix(const Random& random) { mix(random.state()); }
    void mix(const Body& body) { add(body.position, body.velocity, body.facing); }
    void mix(const RouteCursor& cursor) { add(cursor.index, cursor.backward); }
    void mix(const RouteFollower& routeFollower)
    {
        add(routeFollower.route() != nullptr, routeFollower.cursor(), routeFollower.waitLeft());
    }
    void mix(const PathFollower& pathFollower) { add(pathFollower.isSet(), pathFollower.goal(), pathFollower.aim()); }
    void mix(const GuardState& guard)
    {
        add(guard.state->index, guard.speed, guard.delayLeft, guard.sees, guard.hears, guard.alarmed, guard.outwitted);
        add(guard.routeFollower, guard.walker, guard.walker.pathFollower, guard.sweepCentre, guard.random,
            guard.actionTicks);
        add(guard.lastKnown.has_value(), guard.lastKnown.value_or(Vec2{}));
        for (const TickCount held : guard.held)
            mix(held);
        // What version 1 lacks is mixed in only where it is used, so that its levels keep their hashes.
        for (const TickCount held : guard.ownTimers)
            mix(held);
        if (guard.plan->behaviour.suspicion)
            mix(guard.suspicion);
        if (guard.leftRoundAt)
            mix(*guard.leftRoundAt);
        if (guard.keepsLap)
            mix(guard.lapClock.due());
    }

    std::uint64_t m_hash = 1;
};

} // namespace

std::uint64_t hashOf(const WorldState& world)
{
    StateHasher hasher;
    hasher.add(world.status.tick, static_cast<int>(world.status.outcome), world.status.score, world.status.outwitted);
    if (world.player)
        hasher.add(world.player->body(), world.player->routeFollower());
    for (const GuardState& guard : world.guards.onDuty())
        hasher.add(guard);
    for (const Body& vehicle : world.vehicles.bodies())
        hasher.add(vehicle);
    for (const Vehicles::Memory& memory : world.vehicles.memories())
        hasher.add(memory.random, memory.bearing, memory.cursor);
    for (const Items::Status& item : world.items.statuses())
        hasher.add(item.taken, item.active, item.ticksLeft);
    for (const bool open : world.fixtures.doorOpen)
        hasher.add(open);
    for (const auto& [guard, door] : world.doorControl.passages())
        hasher.add(guard, door);
    if (world.status.thrown > 0)
        hasher.add(world.status.thrown);
    return hasher.result();
}

} // namespace patrol
