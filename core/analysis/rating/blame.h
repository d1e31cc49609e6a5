#pragma once

#include "core/analysis/rating/leeway_search.h"

// Which guards make a level as hard as it is.
namespace patrol {

/// Nothing for a way that has the greatest margin.
std::optional<Bottleneck> bottleneckOf(const WayAtMargin& best, LeewaySearch& search);

/// The guards who watch the ground of none of the ways, and without all of whom the first is no more forgiving or
/// quicker, nor is the `quickest` plan.
std::vector<GuardIndex> idleGuards(std::span<const WayAtMargin> ways, const PlanAtMargin& quickest,
                                   LeewaySearch& search, const Progress& progress);

} // namespace patrol
