#pragma once

#include "core/exchange/building/level_draft.h"
#include "core/terrain/wall_index.h"

// The doubts that only the whole of an import can show.
namespace patrol {

/// What the level lacks, and who stands in a wall.
void doubtFinishedLevel(LevelDraft& draft, const WallIndex& walls);

/// What was left out though it might matter. `verdicts` are for the index's objects.
void doubtWhatWasSkipped(const ObjectIndex& objects, const std::vector<Verdict>& verdicts, const RoleAssignment& roles,
                         LevelDraft& draft);

} // namespace patrol
