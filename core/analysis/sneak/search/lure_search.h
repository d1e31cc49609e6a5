#pragma once

#include "core/analysis/sneak/search/interval_search.h"

namespace patrol {

/// For a search that has been run, and has given `best`. Runs one more for each lure that it came upon, because a lure
/// changes the guards' tracks. Lures are tried only while there is no plan, unless the rules ask for the earliest.
std::optional<Plan> tryLures(const IntervalSearch& first, std::optional<Plan> best, const Progress& progress);

} // namespace patrol
