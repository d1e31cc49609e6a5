#pragma once

#include "core/exchange/scene/routes/route_reader.h"

#include <map>

// For guards that hold no reference to their routes, since a script hands those out in play.
namespace patrol {

/// The index of the route that is named or numbered for the walker, or that it stands on, or else of the nearest.
std::size_t likeliestRouteFor(const Scene& scene, NodeIndex walker, std::span<const SceneRoute> routes);

/// Finds the route that a third node gives to a guard, by pointing at both. The reader must outlive it.
class RouteHandouts {
public:
    explicit RouteHandouts(const RouteReader& reader);

    /// `isFigure` tells which nodes belong to guards, whose references to each other hand out nothing.
    std::optional<RouteTie> routeFor(NodeIndex walker, NodeIndex scope, const std::vector<bool>& isFigure) const;

private:
    struct Mention {
        NodeIndex giver = noNode;
        const NodeLink* link = nullptr;
        std::size_t index = 0; ///< Among the link's targets.
    };

    const std::vector<HeldRoute>& routesOf(NodeIndex giver) const;
    std::optional<RouteTie> pairedWith(const Mention& mention) const;

    const RouteReader& m_reader;
    std::multimap<NodeIndex, Mention> m_mentions;
    mutable std::map<NodeIndex, std::vector<HeldRoute>> m_routes;
};

/// Routes that nothing holds: markers that are named alike and lie side by side, with at least that hint.
std::vector<SceneRoute> looseRoutesIn(const RouteReader& reader, const std::vector<bool>& isTaken, RouteHint least);

} // namespace patrol
