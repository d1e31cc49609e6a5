#pragma once

#include "core/base/json.h"

#include <string>

// The XML form of what tiled_layers.h makes.
namespace patrol {

std::string tmxMapText(const Json& map);

/// From its first `<` to its last `>`, indented for a place directly in the map.
std::string tmxLayerText(const Json& layer);

} // namespace patrol
