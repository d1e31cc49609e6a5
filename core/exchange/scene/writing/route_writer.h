#pragma once

#include "core/exchange/map_edit.h"
#include "core/exchange/scene/routes/scene_route.h"
#include "core/exchange/scene/writing/scene_editor.h"

#include <set>

namespace patrol {

/// A SceneRoute by its nodes' keys, which outlast an edit.
struct KeyedRoute {
    SceneRoute::Form form = SceneRoute::Form::Children;
    std::string holder;
    std::string property;
    std::vector<std::string> markers;
    bool isRelative = false; ///< Its Points are offsets from the holder.
    std::vector<Vec3> places;

    KeyedRoute() = default;
    KeyedRoute(const Scene& scene, const SceneRoute& route);

    SceneRoute resolved(const SceneEditor& editor) const;
};

/// Gives the route these waypoints in the way that it keeps them, and commits. Markers whose keys are in `shared` are
/// other routes' too, so they are copied rather than changed.
void writeRoute(SceneEditor& editor, KeyedRoute& route, const SetPoints& wanted, const std::set<std::string>& shared);

/// With its descendants. What refers to them is cleared first.
void removeNode(SceneEditor& editor, const std::string& key);

} // namespace patrol
