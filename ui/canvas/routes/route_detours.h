#pragma once

#include "core/base/progress.h"
#include "core/model/level.h"

#include <map>
#include <vector>

namespace patrol {
class Stage;
}

namespace patrol::ui {

/// The legs that walls bend, as they are really walked: by route, then by the index of the waypoint that a leg leaves.
using LegDetours = std::map<std::size_t, std::vector<Vec2>>;
using RouteDetours = std::map<EntityId, LegDetours>;

/// For the radius of each route's first walker.
RouteDetours findDetours(const Stage& stage, const Progress& progress = {});

} // namespace patrol::ui
