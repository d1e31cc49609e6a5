#pragma once

#include "core/base/json.h"

#include <string>

namespace pugi {
class xml_node;
}

// The XML form of what tiled_layers.h makes.
namespace patrol {

std::string tmxMapText(const Json& map);

void addTmxObject(pugi::xml_node layer, const Json& object);
void addTmxProperty(pugi::xml_node list, const Json& property);
pugi::xml_node addTmxLayer(pugi::xml_node parent, const Json& layer);

/// From its first `<` to its last `>`, indented for a place at that depth.
std::string tmxElementText(pugi::xml_node element, unsigned depth);

} // namespace patrol
