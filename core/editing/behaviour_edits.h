#pragma once

#include "core/model/level.h"

#include <optional>
#include <string>
#include <vector>

// Edits of behaviours and their state machines. Each leaves the level valid, given indices that are in range.
namespace patrol {

/// Those that a guard may take: the built-in ones, then the level's others.
std::vector<std::string> behaviourNames(const Level& level);

/// Adds a copy of `model` under a free name like its own, and returns that name.
std::string addBehaviour(Level& level, Behaviour model);
/// The least that a designer can start from: a guard who patrols, with a cone.
Behaviour blankBehaviour();

std::optional<std::string> behaviourNameProblem(const Level& level, const std::string& name,
                                                const std::string& newName);
/// Its guards follow. A built-in one is first copied into the level. Does nothing if there is a problem.
void renameBehaviour(Level& level, const std::string& name, const std::string& newName);

std::optional<std::size_t> indexOfState(const Behaviour& behaviour, std::string_view name);

/// Adds a state at the end, with a free name and, while there is one, a colour that no other has.
void addState(Behaviour& behaviour, Vec2 node);
/// The transitions into it go too. The last state stays.
void removeState(Behaviour& behaviour, std::size_t state);
/// Moves it to the front.
void makeStartingState(Behaviour& behaviour, std::size_t state);

std::optional<std::string> stateNameProblem(const Behaviour& behaviour, std::size_t state, const std::string& name);
/// The transitions into it follow. Does nothing if there is a problem.
void renameState(Behaviour& behaviour, std::size_t state, const std::string& name);

/// Gives it the threshold that its condition needs, if it has none, and takes away those of other conditions.
void fitThresholds(Transition& transition);

/// Adds a transition after the state's others, on a condition that suits the two states.
void addTransition(Behaviour& behaviour, std::size_t from, std::size_t to);

} // namespace patrol
