#pragma once

#include "core/editing/selection.h"

// Copying and pasting. A fragment is itself a level, so the clipboard holds it as a level file's text.
namespace patrol {

/// The selected entities, with the guards of their routes and the routes and behaviours of their guards.
/// Vehicles may still name what was left behind: add that with addStandIns() before writing the fragment as a file.
Level extractFragment(const Level& level, const Selection& selection);

/// Adds a marked stand-in for each route or agent that the fragment names but lacks, which makes it a valid level.
void addStandIns(Level& fragment);
void removeStandIns(Level& fragment);

/// Adds a fragment's entities under free names. A behaviour that the level already has is not added again, and the
/// fragment's player and goal replace the level's. Links within the fragment follow the new names.
void mergeFragment(Level& level, Level fragment);

} // namespace patrol
