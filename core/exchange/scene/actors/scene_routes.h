#pragma once

#include "core/exchange/scene/actors/chosen_roles.h"
#include "core/exchange/scene/actors/scene_words.h"

#include <map>
#include <span>

namespace patrol {

/// One of the ways in which games keep a route.
struct SceneRoute {
    enum class Form : std::uint8_t {
        Spline,   ///< `holder` is a path.
        Points,   ///< Its `property` holds places.
        Children, ///< Its children are the markers.
        List,     ///< Its `property` lists them.
        Chain,    ///< It is the first, and each points at the next by `property`.
        Group,    ///< They are all in the group `property`.
        Fields,   ///< It has a property for each, though the first may be the guard itself.
    };

    Form form = Form::Children;
    NodeIndex holder = noNode;
    std::string property;
    std::vector<NodeIndex> markers;
    std::optional<bool> loops; ///< If the scene says.
    bool isRelative = false;   ///< Its Points are offsets from the holder.
};

struct RoutePoint {
    Vec3 at;
    std::optional<std::size_t> knot; ///< Of a spline. Curves are followed by further points, which have none.
};

/// A loop does not give its first point again.
std::vector<RoutePoint> pointsOf(const Scene& scene, const SceneRoute& route);
/// Whether the last knot is where the first is.
bool repeatsFirstKnot(const Spline& spline);
/// Whether a spline through these places would pass for a loop: its follower jumps from the end to the start, which
/// nobody notices if they nearly meet.
bool passesForLoop(const Scene& scene, NodeIndex path, std::span<const Vec2> places);
/// The same at each reading.
std::string keyOf(const Scene& scene, const SceneRoute& route);

/// How a guard comes by its route.
struct RouteTie {
    enum class Kind : std::uint8_t {
        Reference,     ///< `property` of `holder`, which is the guard or a part of it, points at `target`.
        BackReference, ///< `property` of `holder`, which is the route's, points at the guard.
        Own,           ///< The route is a part of the guard.
        Carried,       ///< The guard is, or is moved by, the follower `target`.
        Script,        ///< Its script looks the route up.
    };

    SceneRoute route;
    Kind kind = Kind::Own;
    NodeIndex holder = noNode;
    std::string property;
    NodeIndex target = noNode;
    bool isGuess = false; ///< No word speaks for it, or another route is as likely.
};

/// Finds routes by what points at them. Names only say which of a guard's references is the one.
class RouteSearch {
public:
    RouteSearch(const Scene& scene, const ChosenRoles& chosen);

    /// The route of the figure `node`, with all that belongs to it below `scope`.
    std::optional<RouteTie> routeOf(NodeIndex node, NodeIndex scope) const;
    /// For one who is known to be a guard: places that it refers to, whatever they are called.
    std::optional<RouteTie> unnamedRouteOf(NodeIndex node, NodeIndex scope) const;
    /// By its names, unless the options say.
    RouteHint hintOf(NodeIndex node) const;
    /// The route that this node is or holds, taking for granted that it is one.
    std::optional<SceneRoute> routeAt(NodeIndex node) const;

private:
    struct Choice;

    bool isMarker(NodeIndex node) const;
    void weighLinks(NodeIndex holder, Choice& choice) const;
    void weighLists(NodeIndex holder, Choice& choice) const;
    void weighGroups(NodeIndex holder, Choice& choice) const;
    void weighParts(NodeIndex node, NodeIndex scope, Choice& choice) const;
    void weighCarriers(NodeIndex node, Choice& choice) const;
    std::optional<SceneRoute> chainFrom(NodeIndex first) const;

    const Scene& m_scene;
    const ChosenRoles& m_chosen;
    mutable std::optional<NodesByName> m_byName; ///< Few scenes need it.
    std::map<std::string, std::vector<NodeIndex>> m_groups;
    std::multimap<NodeIndex, std::pair<NodeIndex, const NodeLink*>> m_pointingAt; ///< From paths and what is on them.
};

} // namespace patrol
