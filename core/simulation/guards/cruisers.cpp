#include "core/simulation/guards/cruisers.h"

#include <utility>

namespace patrol {

namespace {

/// What Walker::walk comes to for an unhindered walker, to the last bit. It does nothing, and returns false, when the
/// guard has to brake for a tight turn, land on its target, or meet the bounds.
inline bool cruise(GuardState& guard, const Locomotion& locomotion)
{
    Walker& walker = guard.walker;
    double speed = guard.pace() * guard.routeFollower.legSpeed();
    const Vec2 toAim = walker.pathFollower.aim() - walker.position;
    const double gap = length(toAim);
    if (gap <= speed * locomotion.dt + Walker::negligible ||
        corneringSpeed(walker.velocity, toAim, speed, locomotion.acceleration) < speed)
        return false;

    Vec2 direction = toAim / gap;
    const Vec2 change = direction * speed - walker.velocity;
    const double mostChange = locomotion.acceleration * locomotion.dt;
    const bool turns = lengthSquared(change) > mostChange * mostChange;
    if (turns) {
        const Vec2 reached = walker.velocity + change * (mostChange / length(change));
        const double reachedSpeed = length(reached);
        direction = reached / std::max(reachedSpeed, Walker::negligible);
        speed = std::min(speed, reachedSpeed);
    }
    const Vec2 next = walker.position + direction * speed * locomotion.dt;
    if (speed <= Walker::negligible || !locomotion.area.bounds().contains(next))
        return false;
    walker.position = next;
    walker.velocity = direction * speed;
    walker.facing = direction;
    guard.turning = turns;
    return true;
}

} // namespace

void Cruisers::flush()
{
    for (Batch& batch : m_batches)
        move(batch);
}

void Cruisers::move(Batch& batch)
{
    std::size_t arrivals = 0;
    for (GuardState* guard : std::span(batch.guards).first(std::exchange(batch.count, 0))) {
        const Locomotion& locomotion = guard->state->plan->locomotion;
        if (!cruise(*guard, locomotion)) {
            guard->routeFollower.step(guard->walker, locomotion, guard->pace(), guard->random);
            continue;
        }
        batch.guards[arrivals] = guard;
        arrivals += guard->walker.pathFollower.endsWithin(locomotion.reach, guard->walker.position) ? 1 : 0;
    }
    for (GuardState* guard : std::span(batch.guards).first(arrivals)) {
        guard->routeFollower.arrive(guard->walker, guard->state->plan->locomotion, guard->random);
        guard->turning = true;
    }
}

} // namespace patrol
