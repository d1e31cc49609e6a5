#pragma once

#include "core/analysis/rating/leeway_search.h"

namespace patrol {

/// The way as a person would learn it: cut at its waits, each part with the times at which it can be walked.
std::vector<Leg> legsOf(const WayAtMargin& way, Solver& solver);

} // namespace patrol
