#pragma once

#include "ui/behaviour/graph/graph_geometry.h"

namespace patrol::ui {

/// Gives each arrow a path that keeps clear of other states, and moves its labels to where they hide the least.
void routeArrows(const std::vector<StateBox>& states, std::vector<GraphArrow>& arrows);

} // namespace patrol::ui
