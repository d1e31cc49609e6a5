#pragma once

#include "core/exchange/scene/actors/scene_routes.h"

namespace patrol {

struct SceneGuard {
    NodeIndex node = noNode;
    NodeIndex scope = noNode; ///< Itself, or a node round it that is named for it and holds no other figure.
    bool isCamera = false;
    bool isNamed = false;
    bool isCertain = false;   ///< By a name, a view cone or the options. Otherwise only by what it does.
    bool isDismissed = false; ///< The options leave it out, though it is still no wall.
    std::optional<RouteTie> tie;
};

/// Who is who in a scene.
struct Actors {
    std::vector<SceneGuard> guards;
    std::vector<SceneRoute> routes; ///< Each once: the guards', and then those that are called routes but have none.
    std::vector<SceneRoute> otherPaths;
    std::vector<NodeIndex> bystanders; ///< They walk about, but are no guards.
    NodeIndex player = noNode;
    NodeIndex goal = noNode;

    /// The guard that this node is, or is a part of. Null for none.
    const SceneGuard* guardHolding(const Scene& scene, NodeIndex node) const;
};

Actors actorsOf(const Scene& scene, const ChosenRoles& chosen);

/// The parts of a guard whose variables count as its own. Its properties have them under the parts' names.
std::vector<NodeIndex> tellingPartsOf(const Scene& scene, const SceneGuard& guard);

} // namespace patrol
