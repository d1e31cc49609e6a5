#pragma once

#include "core/exchange/scene/actors/chosen_roles.h"
#include "core/exchange/scene/actors/scene_words.h"
#include "core/exchange/scene/routes/scene_route.h"

namespace patrol {

/// A route that a node's variable holds or leads to.
struct HeldRoute {
    RouteTie tie;
    RouteHint hint = RouteHint::None; ///< Of the variable's name and its target's together.
};

/// What a node is or holds, whoever may walk it. The scene and the roles must outlive it.
class RouteReader {
public:
    RouteReader(const Scene& scene, const ChosenRoles& chosen) : m_scene(scene), m_chosen(chosen) {}

    const Scene& scene() const { return m_scene; }
    const ChosenRoles& chosen() const { return m_chosen; }

    /// Whether it could be a waypoint.
    bool isMarker(NodeIndex node) const;
    /// By its names, unless the options say.
    RouteHint hintOf(NodeIndex node) const;
    /// The route that this node is or holds, taking for granted that it is one.
    std::optional<SceneRoute> routeAt(NodeIndex node) const;
    /// If each of the nodes is a whole route, as in a folder of routes, those. Otherwise none.
    std::vector<SceneRoute> routesAmong(std::span<const NodeIndex> nodes) const;

    /// Those that its arrays hold.
    std::vector<HeldRoute> listsOf(NodeIndex holder) const;
    /// Those that its single references lead to, or make together.
    std::vector<HeldRoute> referencesOf(NodeIndex holder) const;

private:
    /// Unlike a waypoint whose children are for show.
    bool holdsWaypoints(const SceneRoute& route) const;
    std::optional<SceneRoute> chainFrom(NodeIndex first) const;
    std::optional<SceneRoute> childrenRouteAt(NodeIndex folder) const;

    const Scene& m_scene;
    const ChosenRoles& m_chosen;
};

/// What a variable's name and its target's say together. Only a clear name outweighs one that speaks against.
RouteHint together(RouteHint ofVariable, RouteHint ofTarget);

/// Whether a variable's places count from the node, which only its script knows.
bool holdsOffsets(const SceneNode& node, const PointList& list);

} // namespace patrol
