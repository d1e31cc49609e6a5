#pragma once

#include "core/simulation/guards/guard_state.h"

// What guards do in their states.
namespace patrol {

/// Call it when the guard has just entered a state from one whose action was `previous`.
void beginAction(GuardState& guard, Action previous);

/// One tick of anything but walking a route. `seenPlayer` is null unless the guard sees the player.
/// `quality` is for the way to the last known position.
void performOffRoute(GuardState& guard, const Body* seenPlayer, PathQuality quality);

inline bool walksRoute(const GuardState& guard)
{
    return guard.state->action == Action::Patrol && guard.routeFollower.route();
}

/// Whether the action heads for the last known position.
constexpr bool isClosingIn(Action action)
{
    return isChasing(action) || action == Action::Investigate;
}

/// The `done` condition.
bool actionDone(const GuardState& guard);

} // namespace patrol
