#pragma once

#include "core/analysis/checks/watch_list.h"

namespace patrol {

/// The smallest change of a look, a heading, a wait or a waypoint after which the guard never sees the target, and sees
/// nothing else on the list that it did not before. Each change is tried by running the guard.
std::optional<Fix> fixForSighting(const Inspection& inspection, WatchList& list, WatchList::Target target,
                                  const Track& track, GuardIndex guard, const WatchList::Sighting& sighting);

} // namespace patrol
