#pragma once

#include "ui/tools/selection/handles.h"

namespace patrol::ui {

/// The handles of a selected route: for looks, meetings and branches.
std::vector<Handle> waypointHandlesOf(const ToolContext& context, const Route& route);

} // namespace patrol::ui
