#pragma once

#include "core/exchange/building/level_draft.h"
#include "core/terrain/wall_index.h"

namespace patrol {

ZoneKind zoneKindOf(Role role);

/// Adds the goal, and the zones, lights, items and doors with their links. The guards must be there already.
/// `walls` are those that block movement, which tell which way a door lies.
void addMissionParts(LevelDraft& draft, const WallIndex& walls);

} // namespace patrol
