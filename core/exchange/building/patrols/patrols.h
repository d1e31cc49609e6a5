#pragma once

#include "core/exchange/building/level_draft.h"

namespace patrol {

/// Adds the player, the routes and the guards, linked and with unique names. The level's behaviours must be there
/// already.
void addPatrols(LevelDraft& draft);

} // namespace patrol
