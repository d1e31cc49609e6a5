#pragma once

#include "core/simulation/guards/guard_state.h"

// What guards do in their states.
namespace patrol {

/// Call it when the guard has just entered a state from one whose action was `previous`.
void beginAction(GuardState& guard, Action previous);

/// One tick of anything but walking a route. `seenPlayer` is null unless the guard sees the player.
void performOffRoute(GuardState& guard, const Body* seenPlayer);

/// One tick of the state's action. Most guards are on their routes in most ticks, so that case is inline.
inline void performAction(GuardState& guard, const Body* seenPlayer)
{
    if (guard.state->action == Action::Patrol && guard.routeFollower.route())
        guard.routeFollower.step(guard.walker, guard.plan->locomotion, guard.pace(), guard.random);
    else
        performOffRoute(guard, seenPlayer);
}

/// The `done` condition.
bool actionDone(const GuardState& guard);

} // namespace patrol
