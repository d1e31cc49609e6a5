#pragma once

#include "core/simulation/world.h"
#include "ui/tools/selection/handles.h"

namespace patrol::ui {

/// Those on a guard's cone and on its sweep. `shown` is the guard as the canvas has it.
std::vector<Handle> senseHandlesOf(const ToolContext& context, const Guard& guard, const GuardView& shown);

} // namespace patrol::ui
