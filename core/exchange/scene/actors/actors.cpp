#include "core/exchange/scene/actors/actors.h"

#include "core/exchange/scene/actors/guard_search.h"
#include "core/exchange/scene/routes/route_matching.h"
#include "core/exchange/scene/routes/route_rules.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace patrol {

namespace {

class ActorSearch {
public:
    ActorSearch(const Scene& scene, const ChosenRoles& chosen)
        : m_scene(scene), m_chosen(chosen), m_reader(scene, chosen), m_contents(contentsOf(scene)),
          m_isTaken(scene.nodes.size())
    {
    }

    Actors find()
    {
        m_actors.guards = candidateGuardsIn(m_reader, m_contents);
        dismissLookalikes();
        for (const SceneGuard& guard : m_actors.guards)
            take(guard.scope);
        followRules();
        compareWithPeers();
        acceptHandouts();
        dismissBystanders();
        obeyDuties();
        gatherRoutes();
        shareFreeRoutes();
        m_actors.player = likeliest(Role::Player, [this](NodeIndex node) { return playerScoreOf(m_scene, node); });
        take(m_actors.player);
        m_actors.goal = likeliest(
            Role::Goal, [this](NodeIndex node) { return goalScoreOf(m_scene[node], m_contents[node].hasTrigger); });
        gatherOtherPaths();
        m_actors.contents = std::move(m_contents);
        return std::move(m_actors);
    }

private:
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
            // A shape is only a part of whatever has the role.
            if (m_scene[node].type.starts_with("Collision"))
                continue;
            if (const int score = scoreOf(node) + (m_chosen.of(node) == role ? ofChosen : 0); score > best.first)
                best = {score, node};
        }
        return best.second;
    }

    static bool seeksRoute(const SceneGuard& guard) { return !guard.tie && !guard.stands && !guard.isCamera; }

    /// Beside guards that act, one that is only called so is a prop or a manager.
    void dismissLookalikes()
    {
        const auto acts = [](const SceneGuard& guard) { return !guard.isFeeble && !guard.isCamera; };
        if (std::ranges::none_of(m_actors.guards, acts))
            return;
        for (const SceneGuard& guard : m_actors.guards) {
            if (guard.isFeeble && !guard.isDismissed && m_contents[guard.scope].isPresent &&
                m_reader.hintOf(guard.scope) < RouteHint::Fair)
                m_actors.lookalikes.push_back(guard.scope);
        }
        std::erase_if(m_actors.guards, [](const SceneGuard& guard) { return guard.isFeeble; });
    }

    void followRules()
    {
        for (SceneGuard& guard : m_actors.guards) {
            const PatrolRule* rule = m_chosen.choiceOf(guard.node).rule;
            rule = rule == nullptr ? m_chosen.choiceOf(guard.scope).rule : rule;
            if (rule == nullptr)
                continue;
            std::optional<SceneRoute> route =
                routeByRule(m_reader, *rule, guard.node, guard.scope, m_actors.unknownStops);
            if (!route && !rule->route.empty())
                continue;
            // The scene's own tie can be edited, so it stays if it says the same.
            if (guard.tie && route &&
                (route->markers.empty() ? keyOf(m_scene, *route) == keyOf(m_scene, guard.tie->route)
                                        : route->markers == guard.tie->route.markers)) {
                guard.tie->route.mode = rule->mode ? rule->mode : guard.tie->route.mode;
                guard.tie->isGuess = false;
            } else {
                dropRouteOf(guard);
                guard.tie = route ? std::optional(RouteTie{std::move(*route), RouteTie::Kind::Script}) : std::nullopt;
            }
            guard.stands = rule->route.empty();
            guard.isRuled = true;
        }
    }

    void dropRouteOf(SceneGuard& guard)
    {
        if (guard.tie && guard.tie->route.form != SceneRoute::Form::Fixed)
            m_spareRoutes.push_back(std::move(guard.tie->route));
        guard.tie.reset();
    }

    /// Where some guards of a class are given their routes in the scene, the others were left without on purpose.
    void compareWithPeers()
    {
        const auto isFirm = [](const SceneGuard& guard) {
            return guard.tie && !guard.tie->isGuess && guard.tie->kind != RouteTie::Kind::Script &&
                   guard.tie->holder != noNode;
        };
        std::map<std::string_view, std::string> variableOfClass;
        for (const SceneGuard& guard : m_actors.guards) {
            if (isFirm(guard))
                variableOfClass.emplace(classNameOf(m_scene[guard.node]), guard.tie->property);
        }
        for (SceneGuard& guard : m_actors.guards) {
            const auto peer = variableOfClass.find(classNameOf(m_scene[guard.node]));
            if (!guard.tie || guard.isRuled || peer == variableOfClass.end() || guard.tie->property == peer->second)
                continue;
            if (guard.tie->isGuess && guard.tie->kind != RouteTie::Kind::Reference &&
                guard.tie->route.form != SceneRoute::Form::List)
                dropRouteOf(guard);
            else if (guard.tie->kind == RouteTie::Kind::Script)
                guard.tie->isGuess = true;
        }
    }

    void acceptHandouts()
    {
        std::optional<RouteHandouts> handouts;
        for (SceneGuard& guard : m_actors.guards) {
            // What a script starts with is only there until it is given something else.
            const bool hasDefault = guard.tie && guard.tie->route.form == SceneRoute::Form::Fixed && !guard.isRuled;
            if (!seeksRoute(guard) && !hasDefault)
                continue;
            if (!handouts)
                handouts.emplace(m_reader);
            if (std::optional<RouteTie> tie = handouts->routeFor(guard.node, guard.scope, m_isTaken))
                guard.tie = std::move(tie);
        }
    }

    /// Beside guards that are called so. A civilian may share their script for walking, but not their eyes.
    bool isCivilian(const SceneGuard& guard) const
    {
        const SceneNode& node = m_scene[guard.scope];
        const ScriptTopics& topics = m_contents[guard.scope].topics;
        if (guard.isNamed)
            return saysCivilian(node.name) && !hasGuardWord(node.name) && !topics.chase && !topics.sight &&
                   !hasSight(m_scene, guard.node);
        return !topics.chase && (saysCivilian(node.name) || std::ranges::any_of(node.classes, saysCivilian));
    }

    /// Among true guards, one who only walks about is none. Nor is a civilian, or one whom the player commands.
    void dismissBystanders()
    {
        const auto any = [this](const auto& test) { return std::ranges::any_of(m_actors.guards, test); };
        const bool hasTrueGuards = any(&SceneGuard::isCertain);
        const bool hasNamedGuards = any([this](const SceneGuard& one) { return one.isNamed && !isCivilian(one); });
        const bool isAnyTied = any([](const SceneGuard& one) { return one.tie.has_value(); });
        std::vector<SceneGuard> guards;
        for (SceneGuard& guard : m_actors.guards) {
            const ScriptTopics& topics = m_contents[guard.scope].topics;
            const bool isCommanded = isAnyTied && !guard.tie && topics.anyInput && !topics.patrol &&
                                     !topics.isHostile() && !hasWord(m_scene[guard.scope], "guard enemy");
            const bool isBystander = isCommanded || (hasNamedGuards && isCivilian(guard)) ||
                                     (hasTrueGuards && !guard.isCertain && !topics.isHostile());
            if (!isBystander || guard.isCamera || guard.isRuled || isWatcher(m_chosen.of(guard.scope)) ||
                isWatcher(m_chosen.of(guard.node))) {
                guards.push_back(std::move(guard));
                continue;
            }
            dropRouteOf(guard);
            m_actors.bystanders.push_back(guard.scope);
        }
        m_actors.guards = std::move(guards);
    }

    /// One who is told to stand has no use for a route.
    void obeyDuties()
    {
        std::set<std::string> switchedOn;
        for (const SceneGuard& guard : m_actors.guards) {
            for (const auto& [key, value] : m_scene[guard.node].properties) {
                if ((value.flag() || value.number() == 1) && isPatrolSwitch(key))
                    switchedOn.insert(key);
            }
        }
        for (SceneGuard& guard : m_actors.guards) {
            const Duty duty = guard.isRuled ? Duty::Unknown : dutyOf(m_scene[guard.node], switchedOn);
            const bool isFirm = guard.tie && !guard.tie->isGuess && guard.tie->kind != RouteTie::Kind::Script;
            if (duty == Duty::Unknown || (duty == Duty::Other && isFirm))
                continue;
            if (guard.tie && guard.tie->route.form != SceneRoute::Form::Fixed && !guard.isDismissed)
                m_actors.halted.push_back(guard.scope);
            dropRouteOf(guard);
            guard.stands = true;
        }
    }

    /// Routes that no guard has, of the plainest kind that the scene has any of.
    std::vector<SceneRoute> freeRoutes(bool isAnyTied) const
    {
        std::vector<SceneRoute> routes(m_actors.routes.begin() + static_cast<std::ptrdiff_t>(m_walkedRoutes),
                                       m_actors.routes.end());
        for (NodeIndex holder = 0; holder < m_scene.nodes.size() && m_walkedRoutes == m_actors.routes.size();
             ++holder) {
            for (HeldRoute& held :
                 m_isTaken[holder] || !m_scene[holder].isActive ? std::vector<HeldRoute>() : m_reader.listsOf(holder)) {
                if (held.hint == RouteHint::Clear && isWholeRoute(held.tie.route))
                    routes.push_back(std::move(held.tie.route));
                else if (held.hint >= RouteHint::Fair && !isAnyTied)
                    std::ranges::move(m_reader.routesAmong(held.tie.route.markers), std::back_inserter(routes));
            }
        }
        if (routes.empty())
            routes = looseRoutesIn(m_reader, m_isTaken, RouteHint::Clear);
        if (!routes.empty() || isAnyTied)
            return routes;
        routes = otherPaths();
        std::erase_if(routes, [this](const SceneRoute& route) {
            const bool isNamed = m_reader.hintOf(route.holder) >= RouteHint::Fair ||
                                 (!route.markers.empty() && m_reader.hintOf(route.markers.front()) >= RouteHint::Fair);
            const bool carriesAnother = m_scene[route.holder].end > route.holder + 2 && route.markers.empty();
            return !isNamed || carriesAnother || m_reader.hintOf(route.holder) == RouteHint::Against;
        });
        return routes.empty() ? looseRoutesIn(m_reader, m_isTaken, RouteHint::Fair) : routes;
    }

    bool isBesideAny(const SceneGuard& guard, std::span<const SceneRoute> routes) const
    {
        constexpr double reach = 5;
        return distanceToRoute(m_scene, m_scene.placeOf(guard.node),
                               routes[likeliestRouteFor(m_scene, guard.node, routes)]) < reach;
    }

    /// Scripts often hand out the level's routes in play, in ways that cannot be followed.
    void shareFreeRoutes()
    {
        std::set<std::string_view> tiedKinds;
        for (const SceneGuard& guard : m_actors.guards) {
            if (guard.tie)
                tiedKinds.insert(classNameOf(m_scene[guard.node]));
        }
        if (std::ranges::none_of(m_actors.guards, seeksRoute))
            return;
        const std::vector<SceneRoute> routes = freeRoutes(!tiedKinds.empty());
        const auto patrols = [this](const SceneGuard& guard) { return m_contents[guard.scope].topics.patrol; };
        const bool isAnyOnPatrol = std::ranges::any_of(m_actors.guards, patrols);
        std::vector<SceneGuard*> seekers;
        for (SceneGuard& guard : m_actors.guards) {
            const NodeContents& contents = m_contents[guard.scope];
            // Where its like have routes, it was left without one on purpose.
            const bool isPosted = tiedKinds.contains(classNameOf(m_scene[guard.node]));
            const bool mayMove = contents.topics.movement || contents.isUnknown || contents.characters > 0;
            if (!seeksRoute(guard) || guard.isDismissed)
                continue;
            if (routes.empty())
                guard.stands =
                    !tiedKinds.empty() && !patrols(guard) && !mayMove && m_scene[guard.node].kind == NodeKind::Other;
            else if (tiedKinds.empty() ? patrols(guard) || (mayMove && !isAnyOnPatrol)
                                       : !isPosted && patrols(guard) && isBesideAny(guard, routes))
                seekers.push_back(&guard);
        }
        std::vector<std::size_t> picks;
        for (const SceneGuard* guard : seekers)
            picks.push_back(likeliestRouteFor(m_scene, guard->node, routes));
        // With a route for each, they do not share. If nothing tells them apart, they are handed out in order.
        if (picks.size() == routes.size() && std::set(picks.begin(), picks.end()).size() < picks.size())
            std::iota(picks.begin(), picks.end(), std::size_t{0});
        for (std::size_t index = 0; index < picks.size(); ++index) {
            seekers[index]->tie = {.route = routes[picks[index]], .kind = RouteTie::Kind::Script, .isGuess = true};
            addRoute(routes[picks[index]], m_actors.routes);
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
                    const std::optional<SceneRoute> inner = m_reader.routeAt(marker);
                    return m_isTaken[marker] || m_posts.contains(marker) ||
                           (inner && inner->form == SceneRoute::Form::Children);
                }));
    }

    /// A guard refers to it, and walks something else.
    bool isPassedOver(NodeIndex node) const { return m_rivals.contains(node) && m_chosen.of(node) != Role::Route; }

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
        m_walkedRoutes = m_actors.routes.size();
        for (const SceneRoute& route : m_spareRoutes)
            addRoute(route, m_actors.otherPaths);
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            const bool isPath = node.kind == NodeKind::Path;
            if (m_isTaken[index] || node.kind == NodeKind::Follower || (!node.isActive && saysGuard(node)) ||
                (!isPath && node.end == index + 1 && node.links.empty()))
                continue;
            const RouteHint hint = m_reader.hintOf(index);
            const bool isNamed =
                !saysVehicle(node) && !isPassedOver(index) && hint != RouteHint::Against &&
                (hint == RouteHint::Clear ||
                 (folders.contains(node.parent) && (isPath || hint >= RouteHint::Faint || !isThing(node))) ||
                 (hint == RouteHint::Fair && hasWord(node, "guard enemy")));
            const std::optional<SceneRoute> route = isNamed ? m_reader.routeAt(index) : std::nullopt;
            if (route && isWholeRoute(*route))
                addRoute(*route, m_actors.routes);
        }
    }

    /// Paths, and folders that hold nothing but places.
    std::vector<SceneRoute> otherPaths() const
    {
        const auto isFreePlace = [this](NodeIndex node) {
            return m_scene[node].isBare && !m_isTaken[node] && node != m_actors.goal;
        };
        std::vector<SceneRoute> paths;
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            const bool mayBe =
                node.kind == NodeKind::Path || (node.end > index + 2 && !node.isInherited && isFreePlace(index + 1));
            std::optional<SceneRoute> route = mayBe && !m_isTaken[index] ? m_reader.routeAt(index) : std::nullopt;
            if (route && route->holder == index && std::ranges::all_of(route->markers, isFreePlace) &&
                (route->form == SceneRoute::Form::Spline || route->markers.size() + 1 == node.end - index))
                paths.push_back(std::move(*route));
        }
        return paths;
    }

    /// So that the user can make routes of them.
    void gatherOtherPaths()
    {
        for (const SceneRoute& path : otherPaths())
            addRoute(path, m_actors.otherPaths);
        for (SceneRoute& route : looseRoutesIn(m_reader, m_isTaken, RouteHint::Clear)) {
            const bool isChosen = m_chosen.of(route.holder) == Role::Route;
            if (!isChosen)
                m_actors.strayWaypoints.push_back(route.holder);
            addRoute(route, isChosen ? m_actors.routes : m_actors.otherPaths);
        }
    }

    const Scene& m_scene;
    const ChosenRoles& m_chosen;
    RouteReader m_reader;
    std::vector<NodeContents> m_contents;
    std::vector<SceneRoute> m_spareRoutes;
    std::size_t m_walkedRoutes = 0; ///< How many of the routes, from the first, the guards came with.
    std::vector<bool> m_isTaken;
    std::set<std::string> m_routeKeys;
    std::set<NodeIndex> m_posts;
    std::set<NodeIndex> m_rivals;
    Actors m_actors;
};

} // namespace

const SceneGuard* Actors::guardHolding(const Scene& scene, NodeIndex node) const
{
    for (; node != noNode; node = scene[node].parent) {
        if (const auto found = std::ranges::lower_bound(guards, node, {}, &SceneGuard::scope);
            found != guards.end() && found->scope == node)
            return &*found;
    }
    return nullptr;
}

Actors actorsOf(const Scene& scene, const ChosenRoles& chosen)
{
    return ActorSearch(scene, chosen).find();
}

std::vector<NodeIndex> tellingPartsOf(const Scene& scene, const SceneGuard& guard)
{
    std::vector<NodeIndex> parts;
    std::set<std::string_view> names;
    for (const NodeIndex index : partsOfFigure(scene, guard.node, guard.scope)) {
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
