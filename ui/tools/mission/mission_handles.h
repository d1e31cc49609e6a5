#pragma once

#include "ui/tools/selection/handles.h"

namespace patrol::ui {

/// Those of an item, a door or a light that is selected by itself: its links, its radius and its noise.
std::vector<Handle> missionHandlesOf(const ToolContext& context);

} // namespace patrol::ui
