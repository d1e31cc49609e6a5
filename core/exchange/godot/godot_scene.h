#pragma once

#include "core/exchange/godot/godot_tree.h"

namespace patrol {

/// In the terms that engines share. Its nodes' keys are their paths. The unit is left at 1.
Scene sceneOf(const GodotTree& tree, GodotProject& project, SceneBudget& budget);

} // namespace patrol
