#pragma once

#include "core/analysis/rating/leeway_search.h"

namespace patrol {

/// The most forgiving way, and up to four more that each pass some obstacle on another side than all the rest do.
/// They are in order of margin.
std::vector<WayAtMargin> distinctWays(WayAtMargin best, LeewaySearch& search, const Progress& progress);

} // namespace patrol
