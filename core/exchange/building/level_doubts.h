#pragma once

#include "core/exchange/building/level_draft.h"
#include "core/exchange/roles/evidence/evidence.h"
#include "core/terrain/wall_index.h"

// The doubts that only the whole of an import can show.
namespace patrol {

/// What the level lacks, and who stands in a wall.
void doubtFinishedLevel(LevelDraft& draft, const WallIndex& walls);

/// What was left out though it might matter.
void doubtWhatWasSkipped(const ObjectIndex& objects, const Verdicts& verdicts, const RoleAssignment& roles,
                         LevelDraft& draft);

} // namespace patrol
