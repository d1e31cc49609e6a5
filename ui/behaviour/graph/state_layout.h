#pragma once

#include "core/model/behaviour.h"

#include <vector>

namespace patrol::ui {

/// Where each state is drawn: at its own node if it has one, and otherwise in a place found for it.
std::vector<Vec2> statePlaces(const Behaviour& behaviour);

/// Gives each state the place where it is drawn now, so that an edit of the graph does not move the others.
void pinStates(Behaviour& behaviour);

/// A free place beneath the states.
Vec2 placeForNewState(const Behaviour& behaviour);

/// On the graph's grid, and within what a level file allows.
Vec2 snappedNode(Vec2 place);

} // namespace patrol::ui
