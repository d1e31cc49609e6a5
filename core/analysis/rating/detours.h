#pragma once

#include "core/analysis/rating/leeway_search.h"

#include <vector>

namespace patrol {

/// For each guard, how far the way goes over or beside ground where that guard ever sees or touches.
std::vector<double> lengthsWatched(const SneakWay& way, Solver& solver);

/// Whether `longer` only adds to `shorter`: it follows most of it, walks noticeably further, is no quicker, has no more
/// margin, and crosses much the same ground of each guard.
bool isPointlessDetour(const WayAtMargin& longer, const WayAtMargin& shorter, Solver& solver);

} // namespace patrol
