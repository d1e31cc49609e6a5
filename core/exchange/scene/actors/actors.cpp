#include "core/exchange/scene/actors/actors.h"

#include "core/exchange/scene/actors/likelihoods.h"
#include "core/exchange/scene/reading/project_folder.h"

#include <algorithm>
#include <set>
#include <utility>

namespace patrol {

namespace {

class ActorSearch {
public:
    ActorSearch(const Scene& scene, const ChosenRoles& chosen)
        : m_scene(scene), m_chosen(chosen), m_routes(scene, chosen), m_charactersBefore(1), m_triggersBefore(1),
          m_fixturesBefore(1), m_isTaken(scene.nodes.size())
    {
        for (const SceneNode& node : scene.nodes) {
            const bool isTrigger = std::ranges::count(node.colliders, Collider::Body::Trigger, &Collider::body) > 0;
            m_charactersBefore.push_back(m_charactersBefore.back() + (node.kind == NodeKind::Character ? 1 : 0));
            m_triggersBefore.push_back(m_triggersBefore.back() + (isTrigger ? 1 : 0));
            const bool isFixture = !node.tileLayers.empty() ||
                                   std::ranges::count(node.colliders, Collider::Body::Static, &Collider::body) > 0;
            m_fixturesBefore.push_back(m_fixturesBefore.back() + (isFixture ? 1 : 0));
        }
    }

    Actors find()
    {
        findGuards();
        // Another instance of a guard's prototype is a guard, though it has no route to show for it.
        for (const SceneGuard& guard : m_actors.guards)
            m_guardPrototypes.insert(m_scene[guard.node].prototype);
        m_guardPrototypes.erase("");
        if (!m_guardPrototypes.empty())
            findGuards();
        std::ranges::sort(m_actors.guards, {}, &SceneGuard::scope);
        dismissBystanders();
        gatherRoutes();
        shareSoleRoute();
        m_actors.player = likeliest(Role::Player, [this](NodeIndex node) { return playerScoreOf(m_scene, node); });
        take(m_actors.player);
        m_actors.goal = likeliest(Role::Goal, [this](NodeIndex node) {
            return goalScoreOf(m_scene[node], m_triggersBefore[m_scene[node].end] > m_triggersBefore[node]);
        });
        gatherOtherPaths();
        return std::move(m_actors);
    }

private:
    std::size_t charactersIn(NodeIndex node) const
    {
        return m_charactersBefore[m_scene[node].end] - m_charactersBefore[node];
    }

    void take(NodeIndex node)
    {
        for (NodeIndex part = node; node != noNode && part < m_scene[node].end; ++part)
            m_isTaken[part] = true;
    }

    template <typename Score>
    NodeIndex likeliest(Role role, const Score& scoreOf) const
    {
        constexpr int ofChosen = 100;
        std::pair best(0, noNode);
        for (const NodeIndex node : m_scene.subtree(0)) {
            if (m_isTaken[node] || !m_scene[node].hasPlace || (node == 0 && m_scene[node].kind != NodeKind::Character))
                continue;
            if (const int score = scoreOf(node) + (m_chosen.of(m_scene[node]) == role ? ofChosen : 0);
                score > best.first)
                best = {score, node};
        }
        return best.second;
    }

    /// An instance that holds the figure and no piece of the level.
    bool isWrapper(NodeIndex outer, NodeIndex node) const
    {
        const auto fixturesIn = [this](NodeIndex one) {
            return m_fixturesBefore[m_scene[one].end] - m_fixturesBefore[one];
        };
        return !m_scene[outer].prototype.empty() && m_scene[node].prototype.empty() &&
               fixturesIn(outer) == fixturesIn(node);
    }

    NodeIndex scopeOf(NodeIndex node) const
    {
        NodeIndex scope = node;
        bool isNear = true;
        for (NodeIndex above = m_scene[node].parent;
             m_scene[node].kind != NodeKind::Other && above != noNode && above != 0;) {
            const SceneNode& outer = m_scene[above];
            if (charactersIn(above) != charactersIn(node) || m_isTaken[above])
                break;
            if (isNear && saysGuard(outer))
                scope = above;
            else if (m_chosen.of(outer) == Role::Guard || (m_scene[scope].prototype.empty() && isWrapper(above, node)))
                return above;
            else
                isNear = isNear && (outer.kind == NodeKind::Follower || outer.kind == NodeKind::Path);
            above = outer.parent;
        }
        return scope;
    }

    /// A statue of a soldier has no script, and a "MonsterLamp" stays where it is.
    bool isMereScenery(NodeIndex index) const
    {
        const SceneNode& node = m_scene[index];
        const auto anyPart = [&](const auto& test) {
            return std::ranges::any_of(std::span(m_scene.nodes).subspan(index, node.end - index), test);
        };
        const auto acts = [](const SceneNode& part) {
            return !part.scripts.empty() || !part.properties.empty() || part.light ||
                   (part.isUnread && !isModelFile(part.prototype));
        };
        const auto moves = [](const SceneNode& part) {
            return std::ranges::any_of(part.colliders,
                                       [](const Collider& one) { return one.body != Collider::Body::Static; });
        };
        const ScriptTopics topics = topicsBelow(m_scene, index);
        const bool hasOwnScript = !node.scripts.empty() || node.isUnread;
        return node.kind == NodeKind::Other && !topics.patrol && !topics.pursuit &&
               (!anyPart(acts) || (!isCalledGuard(node) && !hasOwnScript && !anyPart(moves)));
    }

    /// What the engine does not move may still be walked by its script.
    bool mayWalk(NodeIndex index, const ScriptTopics& topics) const
    {
        const SceneNode& node = m_scene[index];
        const auto isPatrol = [](const auto& one) { return routeHintIn(one.property) == RouteHint::Clear; };
        const bool hasRoute =
            std::ranges::any_of(node.links, isPatrol) || std::ranges::any_of(node.pointLists, isPatrol);
        const bool hunts = topics.pursuit && (!node.scripts.empty() || node.kind == NodeKind::Follower);
        if (node.kind != NodeKind::Character && !hasRoute && !hunts)
            return false;
        return !saysVehicle(node) &&
               (node.kind != NodeKind::Other ||
                (routeHintIn(node.name) < RouteHint::Faint && !hasWord(node, "manager spawner system game level") &&
                 !isCalled(node, "waypoint point route path")));
    }

    /// In a prefab whose root stays put, the children that walk.
    std::vector<NodeIndex> bodiesIn(NodeIndex index) const
    {
        if (m_scene[index].kind != NodeKind::Other || !m_scene[index].scripts.empty())
            return {};
        std::vector<NodeIndex> bodies = m_scene.childrenOf(index);
        std::erase_if(bodies, [this](NodeIndex child) {
            const SceneNode& part = m_scene[child];
            const auto patrols = [](const ScriptFacts* script) { return script->topics.patrol; };
            return !isThing(part) || std::ranges::none_of(part.scripts, patrols) || saysSight(part.name) ||
                   routeHintIn(part.name) >= RouteHint::Faint || (part.colliders.empty() && !saysGuard(part));
        });
        return bodies;
    }

    bool managesGuards(const SceneNode& node) const
    {
        const auto isGuard = [this](NodeIndex one) { return isThing(m_scene[one]) && saysGuard(m_scene[one]); };
        const auto listsGuards = [&](const NodeLink& link) { return std::ranges::count_if(link.targets, isGuard) > 1; };
        return node.kind == NodeKind::Other && node.colliders.empty() && std::ranges::any_of(node.links, listsGuards);
    }

    std::optional<SceneGuard> guardAt(NodeIndex index) const
    {
        const SceneNode& node = m_scene[index];
        const bool isCharacter = node.kind == NodeKind::Character;
        const bool isSolid = node.isActive && !node.colliders.empty();
        if ((!isThing(node) && !isSolid) || (!isCharacter && (index == 0 || charactersIn(index) > 0)))
            return std::nullopt;
        SceneGuard guard{index, scopeOf(index)};
        const std::vector<NodeIndex> bodies = bodiesIn(index);
        if (bodies.size() > 1)
            return std::nullopt;
        const Role chosen = std::max(m_chosen.of(node), m_chosen.of(m_scene[guard.scope]));
        const bool isChosen = isWatcher(chosen);
        if (!isChosen && (!isThing(node) || chosen == Role::Player || chosen == Role::Goal))
            return std::nullopt;
        const bool isNamed = isChosen || m_guardPrototypes.contains(node.prototype) ||
                             ((saysGuard(node) || saysGuard(m_scene[guard.scope])) && !isMereScenery(index));
        if (!isChosen &&
            (saysPlayer(node.name) || managesGuards(node) || (!isNamed && playerScoreOf(m_scene, index) > 3)))
            return std::nullopt;
        const bool sees = hasSight(m_scene, index);
        guard.isCamera =
            isChosen ? chosen == Role::Camera : saysSecurityCamera(node) || (sees && isCalled(node, "camera cam"));
        guard.isDismissed =
            !isChosen && (chosen != Role::None || m_chosen.replace(guard.isCamera ? Role::Camera : Role::Guard));
        if (guard.isCamera)
            return guard;
        const ScriptTopics topics = topicsBelow(m_scene, guard.scope);
        if (!isNamed && (topics.input || (!sees && !mayWalk(index, topics))))
            return std::nullopt;
        guard.node = bodies.empty() ? index : bodies.front();
        guard.isNamed = isNamed;
        guard.isCertain = isNamed || sees;
        const bool actsAsOne = isCharacter && (topics.patrol || topics.pursuit);
        guard.tie = m_routes.routeOf(guard.node, guard.scope);
        if (!guard.tie && (guard.isCertain || actsAsOne))
            guard.tie = m_routes.unnamedRouteOf(guard.node, guard.scope);
        return guard.isCertain || actsAsOne || guard.tie ? std::optional(std::move(guard)) : std::nullopt;
    }

    void findGuards()
    {
        for (NodeIndex node = 0; node < m_scene.nodes.size(); ++node) {
            // The player has sensors and scripts about enemies too.
            if (isThing(m_scene[node]) && node != 0 && saysPlayer(m_scene[node]) && charactersIn(node) <= 1 &&
                !saysGuard(m_scene[node]) && !isWatcher(m_chosen.of(m_scene[node]))) {
                node = m_scene[node].end - 1;
                continue;
            }
            const bool isWorthALook = m_guardPrototypes.empty() || m_guardPrototypes.contains(m_scene[node].prototype);
            if (std::optional<SceneGuard> guard = m_isTaken[node] || !isWorthALook ? std::nullopt : guardAt(node)) {
                take(guard->scope);
                guard->isCertain = guard->isCertain && m_guardPrototypes.empty(); // Else only its like speak for it.
                m_actors.guards.push_back(std::move(*guard));
            }
        }
    }

    /// Among true guards, one who only walks about is none. And one who is told to stand has no use for a route.
    void dismissBystanders()
    {
        const bool hasTrueGuards = std::ranges::any_of(m_actors.guards, &SceneGuard::isCertain);
        std::vector<SceneGuard> guards;
        for (SceneGuard& guard : m_actors.guards) {
            const bool isBystander =
                hasTrueGuards && !guard.isCertain && !guard.isCamera && !topicsBelow(m_scene, guard.scope).pursuit;
            if (guard.tie && (isBystander || dutyOf(m_scene[guard.node]) == Duty::Stand)) {
                m_spareRoutes.push_back(std::move(guard.tie->route));
                guard.tie.reset();
            }
            if (isBystander)
                m_actors.bystanders.push_back(guard.scope);
            else
                guards.push_back(std::move(guard));
        }
        m_actors.guards = std::move(guards);
    }

    /// The level's own script often hands its one route to the guards.
    void shareSoleRoute()
    {
        const auto isTied = [](const SceneGuard& guard) { return guard.tie.has_value(); };
        if (m_actors.routes.size() != 1 || std::ranges::any_of(m_actors.guards, isTied))
            return;
        for (SceneGuard& guard : m_actors.guards) {
            if (!guard.isCamera && topicsBelow(m_scene, guard.scope).patrol &&
                dutyOf(m_scene[guard.node]) == Duty::Unknown)
                guard.tie = {.route = m_actors.routes.front(), .kind = RouteTie::Kind::Script, .isGuess = true};
        }
    }

    void addRoute(const SceneRoute& route, std::vector<SceneRoute>& into)
    {
        if (!m_routeKeys.insert(keyOf(m_scene, route)).second)
            return;
        into.push_back(route);
        for (const NodeIndex marker : route.markers)
            take(marker);
        m_isTaken[route.holder] = true;
    }

    /// Unlike a folder of routes, and unlike one of the markers.
    bool isWholeRoute(const SceneRoute& route) const
    {
        return route.form == SceneRoute::Form::Spline ||
               (route.markers.size() != 1 && std::ranges::none_of(route.markers, [this](NodeIndex marker) {
                    const std::optional<SceneRoute> inner = m_routes.routeAt(marker);
                    return m_isTaken[marker] || m_posts.contains(marker) ||
                           (inner && inner->form == SceneRoute::Form::Children);
                }));
    }

    /// A guard refers to it, and walks something else.
    bool isPassedOver(NodeIndex node) const
    {
        return m_rivals.contains(node) && m_chosen.of(m_scene[node]) != Role::Route;
    }

    void gatherRoutes()
    {
        std::set<NodeIndex> folders;
        for (const SceneGuard& guard : m_actors.guards) {
            // A guard's post is no waypoint of the folder that it is in.
            for (const NodeLink& link : m_scene[guard.node].links) {
                if (link.targets.size() == 1 && routeHintIn(link.property) >= RouteHint::Faint)
                    (guard.tie ? m_rivals : m_posts).insert(link.targets.front());
            }
            if (!guard.tie)
                continue;
            addRoute(guard.tie->route, m_actors.routes);
            if (const NodeIndex folder = m_scene[guard.tie->route.holder].parent;
                folder != noNode && routeHintIn(m_scene[folder]) >= RouteHint::Fair)
                folders.insert(folder);
        }
        for (const SceneRoute& route : m_spareRoutes)
            addRoute(route, m_actors.otherPaths);
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            const bool isPath = node.kind == NodeKind::Path;
            if (m_isTaken[index] || node.kind == NodeKind::Follower ||
                (!isPath && node.end == index + 1 && node.links.empty()))
                continue;
            const RouteHint hint = m_routes.hintOf(index);
            const bool isNamed =
                !saysVehicle(node) && !isPassedOver(index) && hint != RouteHint::Against &&
                (hint == RouteHint::Clear ||
                 (folders.contains(node.parent) && (isPath || hint >= RouteHint::Faint || !isThing(node))) ||
                 (hint == RouteHint::Fair && hasWord(node, "guard enemy")));
            const std::optional<SceneRoute> route = isNamed ? m_routes.routeAt(index) : std::nullopt;
            if (route && isWholeRoute(*route))
                addRoute(*route, m_actors.routes);
        }
    }

    /// So that the user can make routes of them.
    void gatherOtherPaths()
    {
        const auto isFreePlace = [this](NodeIndex node) {
            return m_scene[node].isBare && !m_isTaken[node] && node != m_actors.goal;
        };
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            const bool mayBe =
                node.kind == NodeKind::Path || (node.end > index + 2 && !node.isInherited && isFreePlace(index + 1));
            const std::optional<SceneRoute> route = mayBe && !m_isTaken[index] ? m_routes.routeAt(index) : std::nullopt;
            if (route && route->holder == index && std::ranges::all_of(route->markers, isFreePlace) &&
                (route->form == SceneRoute::Form::Spline || route->markers.size() + 1 == node.end - index))
                addRoute(*route, m_actors.otherPaths);
        }
    }

    const Scene& m_scene;
    const ChosenRoles& m_chosen;
    RouteSearch m_routes;
    std::vector<std::size_t> m_charactersBefore; ///< Running counts, which answer for any subtree at once.
    std::vector<std::size_t> m_triggersBefore;
    std::vector<std::size_t> m_fixturesBefore;
    std::vector<SceneRoute> m_spareRoutes;
    std::vector<bool> m_isTaken;
    std::set<std::string> m_guardPrototypes;
    std::set<std::string> m_routeKeys;
    std::set<NodeIndex> m_posts;
    std::set<NodeIndex> m_rivals;
    Actors m_actors;
};

} // namespace

const SceneGuard* Actors::guardHolding(const Scene& scene, NodeIndex node) const
{
    const auto after = std::ranges::upper_bound(guards, node, {}, &SceneGuard::scope);
    return after != guards.begin() && scene.holds(after[-1].scope, node) ? &after[-1] : nullptr;
}

Actors actorsOf(const Scene& scene, const ChosenRoles& chosen)
{
    return ActorSearch(scene, chosen).find();
}

std::vector<NodeIndex> tellingPartsOf(const Scene& scene, const SceneGuard& guard)
{
    std::vector<NodeIndex> parts;
    std::set<std::string_view> names;
    for (NodeIndex index = guard.scope; index < scene[guard.scope].end; ++index) {
        const SceneNode& part = scene[index];
        if (index == guard.node || (part.properties.empty() && !part.light) ||
            (guard.tie && std::ranges::count(guard.tie->route.markers, index) > 0))
            continue;
        const bool tells = index == guard.scope || part.light || (guard.tie && guard.tie->holder == index) ||
                           saysSight(part.name) || std::ranges::any_of(part.classes, saysSight) ||
                           hasWord(part, "patrol patrolling movement mover walk guard ai brain hearing sensor eye");
        if (tells && names.insert(part.name).second)
            parts.push_back(index);
    }
    return parts;
}

} // namespace patrol
