#pragma once

#include "core/exchange/scene/scene.h"

// How likely one node is to have a role, by itself. A score is 0 if nothing says so.
namespace patrol {

/// More than a folder or a bare shape: it has a script or a prototype, or the engine moves it.
bool isThing(const SceneNode& node);

/// Of the scripts of the node and of its descendants.
ScriptTopics topicsBelow(const Scene& scene, NodeIndex node);

/// Above 2 for the player itself, as against where it starts.
int playerScoreOf(const Scene& scene, NodeIndex node);
int goalScoreOf(const SceneNode& node, bool hasTrigger);

/// Whether it, or a child of it, is named for seeing.
bool hasSight(const Scene& scene, NodeIndex node);

} // namespace patrol
