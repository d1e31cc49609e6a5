#pragma once

#include "core/exchange/building/level_draft.h"
#include "core/exchange/building/patrols/route_drafts.h"

#include <span>

namespace patrol {

/// Sets each route's mode, waits and looks from its own objects, or else from its walker's, which may be null.
void readRouteFields(std::span<RouteDraft> routes, std::span<const AssignedObject* const> walkers, LevelDraft& level);

} // namespace patrol
