#pragma once

#include "core/model/behaviour.h"

// The keep range and angle move with the others, so that their margin stays. Left behind, they would make a guard lose
// the player on the tick after every sighting.
namespace patrol {

void setSightRange(Sight& sight, double range);
void setSightAngle(Sight& sight, double angle);

} // namespace patrol
