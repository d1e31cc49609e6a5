#pragma once

#include "core/analysis/sneak/search/interval_search.h"

namespace patrol {

/// Runs the search, and then one for each lure that it came upon, because a lure changes the guards' tracks. Lures are
/// tried only while there is no plan, unless the rules ask for the earliest.
std::optional<Plan> runWithLures(IntervalSearch& first, const Progress& progress);

} // namespace patrol
