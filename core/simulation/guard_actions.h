#pragma once

#include "core/simulation/guard_state.h"

// What guards do in their states.
namespace patrol {

/// Call it when the guard has just entered a state from one whose action was `previous`.
void beginAction(GuardState& guard, Action previous);

/// One tick of the state's action. `seenPlayer` is null unless the guard sees the player.
void performAction(GuardState& guard, const Body* seenPlayer);

/// The `done` condition.
bool actionDone(const GuardState& guard);

} // namespace patrol
