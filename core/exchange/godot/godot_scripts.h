#pragma once

#include "core/exchange/godot/godot_tree.h"

namespace patrol {

/// Gives the scene's nodes their scripts, variables and links. `indices` are the scene's for the tree's nodes.
void readScripts(Scene& scene, const GodotTree& tree, const std::vector<NodeIndex>& indices, GodotProject& project,
                 SceneBudget& budget);

/// Godot writes its own properties before `script`, but an override has no such line to go by.
bool isEngineProperty(std::string_view key);

} // namespace patrol
