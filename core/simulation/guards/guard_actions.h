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
    return guard.onRound() && guard.routeFollower.route();
}

/// One tick of walking or waiting on its route.
void followRoute(GuardState& guard, Tick now);
/// Lets a guard who is held at a waypoint begin its wait.
void releaseAtWaypoint(GuardState& guard, Tick now);

/// Whether the action heads for the last known position.
constexpr bool isClosingIn(Action action)
{
    return isChasing(action) || action == Action::Investigate;
}

/// The `done` condition.
bool actionDone(const GuardState& guard);
/// The `blocked` condition.
bool isBlocked(const GuardState& guard);

} // namespace patrol
