#pragma once

#include "core/model/level.h"

// The keep range and angle move with the others, so that their margin stays. Left behind, they would make a guard lose
// the player on the tick after every sighting.
namespace patrol {

void setSightRange(Sight& sight, double range);
void setSightAngle(Sight& sight, double angle);

enum class ConeMeasure : std::uint8_t { Range, Angle };
enum class SightOwner : std::uint8_t { Behaviour, Guard, State };

/// Whose value must change for this guard's cone to change in this state. `alone` asks to spare the behaviour's other
/// guards, which cannot be done where the state has a value.
SightOwner sightOwner(const Guard& guard, const State& state, ConeMeasure measure, bool alone);

/// `state` is an index into the guard's behaviour, which is first copied into the level if it is built in and changes.
void setCone(Level& level, Guard& guard, std::size_t state, SightOwner owner, ConeMeasure measure, double value);

} // namespace patrol
