#pragma once

#include "core/exchange/map_reading.h"
#include "core/model/level.h"

#include <string>

namespace patrol {

/// The text of a Tiled map with the level's patrols as one layer, in place of the one that we wrote before, if any.
/// XML keeps every other byte but the id counters. JSON keeps every other value.
std::string withPatrolLayer(std::string text, const Level& level, MapReading& reading);

} // namespace patrol
