#pragma once

#include "core/exchange/scene/routes/route_reader.h"

namespace patrol {

/// The route that a profile's rule gives to the figure `walker`. Each name is looked for below `scope`, and then ever
/// further out. Those that no node has are added to `unknownNames`.
std::optional<SceneRoute> routeByRule(const RouteReader& reader, const PatrolRule& rule, NodeIndex walker,
                                      NodeIndex scope, std::set<std::string>& unknownNames);

} // namespace patrol
