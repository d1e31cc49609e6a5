#pragma once

#include "core/analysis/rating/leeway_search.h"

// Which guards make a level as hard as it is.
namespace patrol {

/// Nothing for a way that has the greatest margin.
std::optional<Bottleneck> bottleneckOf(const WayAtMargin& best, LeewaySearch& search);

/// The guards who hinder none of these plans, and without any one of whom the first is no more forgiving or quicker,
/// nor the last quicker.
std::vector<GuardIndex> idleGuards(std::span<const PlanAtMargin> plans, LeewaySearch& search, const Progress& progress);

} // namespace patrol
