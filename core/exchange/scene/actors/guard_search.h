#pragma once

#include "core/exchange/scene/actors/actors.h"
#include "core/exchange/scene/routes/route_search.h"

namespace patrol {

/// Everyone who may be a guard or a camera, in the scene's order, each with the route that it refers to.
/// `contents` is by node.
std::vector<SceneGuard> candidateGuardsIn(const RouteReader& reader, std::span<const NodeContents> contents);

} // namespace patrol
