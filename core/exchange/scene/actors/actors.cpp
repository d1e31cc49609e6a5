#include "core/exchange/scene/actors/actors.h"

#include "core/exchange/scene/actors/scene_words.h"

#include <algorithm>
#include <set>

namespace patrol {

namespace {

/// More than a folder or a bare shape: it has a script or a prototype, or the engine moves it.
bool isThing(const SceneNode& node)
{
    const bool isFigure = node.kind == NodeKind::Character || node.kind == NodeKind::Follower;
    return node.hasPlace && node.isActive && (isFigure || (node.kind == NodeKind::Other && !node.classes.empty()));
}

/// 0 if nothing says so.
int playerScoreOf(const SceneNode& node)
{
    constexpr std::string_view words = "player hero protagonist jugador jogador joueur spieler";
    if (!node.hasPlace || !node.isActive || node.kind == NodeKind::View || node.kind == NodeKind::Ray)
        return 0;
    const auto isTag = [&](const std::string& group) { return isCalled(group, words) || isCalled(group, "players"); };
    const bool isCharacter = node.kind == NodeKind::Character;
    const bool isNamed = isCalled(node, words) || (isCharacter && hasWord(node, "player thief ninja spy burglar"));
    const bool isSteered = isCharacter && hasWord(node, "person fps fp input") && hasWord(node, "controller");
    const int evidence = 4 * int{isNamed} + 2 * int{std::ranges::any_of(node.groups, isTag)} + 2 * int{isSteered};
    if (evidence > 0 && !hasWord(node.name, "animation audio sound music video stream"))
        return 2 + evidence + 4 * int{isCharacter} + int{isThing(node)};
    return hasWord(node, words) && hasWord(node, "spawn spawner start") ? 2 : int{isCalled(node.name, "start")};
}

int goalScoreOf(const SceneNode& node, bool hasTrigger)
{
    if (!node.hasPlace || !node.isActive || node.kind != NodeKind::Other)
        return 0;
    const auto saysGoal = [](const std::string& text) {
        constexpr std::string_view words = "goal exit finish win victory extraction escape ending";
        return isCalled(text, words) || (hasWord(text, words) && isCalled(text, "point line door pad level flag")) ||
               (hasWord(text, "end next") && hasWord(text, "level game point") && !hasWord(text, "dead"));
    };
    const bool isNamed = saysGoal(node.name) || std::ranges::any_of(node.classes, saysGoal) ||
                         std::ranges::any_of(node.groups, saysGoal);
    const bool leadsOn = std::ranges::any_of(node.properties, [](const JsonMember& property) {
        return !property.value.text().empty() && hasWord(property.key, "next") && hasWord(property.key, "scene level");
    });
    if (leadsOn && hasTrigger)
        return isNamed ? 4 : 1;
    return isNamed && !hasWord(node, "button ui screen menu sign text") ? 1 + 2 * int{hasTrigger} : 0;
}

class ActorSearch {
public:
    explicit ActorSearch(const Scene& scene)
        : m_scene(scene), m_routes(scene), m_charactersBefore(1), m_triggersBefore(1), m_isTaken(scene.nodes.size())
    {
        for (const SceneNode& node : scene.nodes) {
            const bool isTrigger = std::ranges::count(node.colliders, Collider::Body::Trigger, &Collider::body) > 0;
            m_charactersBefore.push_back(m_charactersBefore.back() + (node.kind == NodeKind::Character ? 1 : 0));
            m_triggersBefore.push_back(m_triggersBefore.back() + (isTrigger ? 1 : 0));
        }
    }

    Actors find()
    {
        findGuards();
        // Another instance of a guard's prototype is a guard, though it has no route to show for it.
        for (const SceneGuard& guard : m_actors.guards)
            m_guardPrototypes.insert(m_scene[guard.node].prototype);
        m_guardPrototypes.erase("");
        findGuards();
        std::ranges::sort(m_actors.guards, {}, &SceneGuard::scope);
        gatherRoutes();
        m_actors.player = likeliest(
            [this](NodeIndex node) { return std::max(playerScoreOf(m_scene[node]), hasPlayersParts(node) ? 3 : 0); });
        take(m_actors.player);
        m_actors.goal = likeliest([this](NodeIndex node) {
            return goalScoreOf(m_scene[node], m_triggersBefore[m_scene[node].end] > m_triggersBefore[node]);
        });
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
    NodeIndex likeliest(const Score& scoreOf) const
    {
        std::pair best(0, noNode);
        for (const NodeIndex node : m_scene.subtree(0)) {
            const bool mayBe = !m_isTaken[node] && (node != 0 || m_scene[node].kind == NodeKind::Character);
            if (const int score = mayBe ? scoreOf(node) : 0; score > best.first)
                best = {score, node};
        }
        return best.second;
    }

    NodeIndex scopeOf(NodeIndex node) const
    {
        NodeIndex scope = node;
        const bool isWrappable = m_scene[node].kind != NodeKind::Other;
        for (NodeIndex above = m_scene[node].parent; isWrappable && above != noNode && above != 0;) {
            const SceneNode& outer = m_scene[above];
            const bool isCarrier = outer.kind == NodeKind::Follower || outer.kind == NodeKind::Path;
            if (charactersIn(above) != charactersIn(node) || m_isTaken[above])
                break;
            if (saysGuard(outer))
                scope = above;
            else if (!isCarrier)
                break;
            above = outer.parent;
        }
        return scope;
    }

    bool hasPlayersParts(NodeIndex node) const
    {
        const auto isPlayers = [this](NodeIndex part) {
            return m_scene[part].type.starts_with("Camera") || hasWord(m_scene[part].name, "player");
        };
        return m_scene[node].kind == NodeKind::Character && m_scene[node].isActive &&
               std::ranges::any_of(m_scene.childrenOf(node), isPlayers);
    }

    bool hasSight(NodeIndex node) const
    {
        const auto isEye = [this](NodeIndex part) {
            const SceneNode& one = m_scene[part];
            return hasWord(one, "vision sight fov observer") || (hasWord(one, "field cone") && hasWord(one, "view"));
        };
        const auto isOwnEye = [&](NodeIndex part) { return isEye(part) && !saysGuard(m_scene[part]); };
        return (isEye(node) && m_scene[node].kind == NodeKind::Character) ||
               std::ranges::any_of(m_scene.childrenOf(node), isOwnEye);
    }

    std::optional<SceneGuard> guardAt(NodeIndex index) const
    {
        const SceneNode& node = m_scene[index];
        const bool isCharacter = node.kind == NodeKind::Character;
        if (!isThing(node) || (!isCharacter && (index == 0 || charactersIn(index) > 0)))
            return std::nullopt;
        SceneGuard guard{index, scopeOf(index)};
        const bool isNamed = guard.scope != index || saysGuard(node) || m_guardPrototypes.contains(node.prototype);
        if (isCalled(node.name, "player") || (!isNamed && (playerScoreOf(node) > 2 || hasWord(node, "player"))))
            return std::nullopt;
        const bool sees = hasSight(index);
        guard.isCamera = saysSecurityCamera(node) || (sees && isCalled(node, "camera cam"));
        if (guard.isCamera)
            return guard;
        // Whatever else walks is a guard if it is a character, or if its own script speaks of patrolling.
        const auto isPatrol = [](const auto& one) { return routeHintIn(one.property) == RouteHint::Clear; };
        const bool patrols =
            (std::ranges::any_of(node.links, isPatrol) || std::ranges::any_of(node.pointLists, isPatrol)) &&
            routeHintIn(node.name) < RouteHint::Faint && !hasWord(node, "manager spawner system") &&
            !isCalled(node, "waypoint point route path");
        if (!isNamed && !sees && (saysVehicle(node) || (!isCharacter && !patrols)))
            return std::nullopt;
        guard.tie = m_routes.routeOf(index, guard.scope);
        return isNamed || sees || guard.tie ? std::optional(std::move(guard)) : std::nullopt;
    }

    void findGuards()
    {
        for (NodeIndex node = 0; node < m_scene.nodes.size(); ++node) {
            // The player has sensors and scripts about enemies too.
            if (m_scene[node].kind == NodeKind::Character && isCalled(m_scene[node], "player") &&
                !saysGuard(m_scene[node])) {
                node = m_scene[node].end - 1;
                continue;
            }
            const bool isWorthALook = m_guardPrototypes.empty() || m_guardPrototypes.contains(m_scene[node].prototype);
            if (std::optional<SceneGuard> guard = m_isTaken[node] || !isWorthALook ? std::nullopt : guardAt(node)) {
                take(guard->scope);
                m_actors.guards.push_back(std::move(*guard));
            }
        }
    }

    void addRoute(const SceneRoute& route)
    {
        if (!m_routeKeys.insert(keyOf(m_scene, route)).second)
            return;
        m_actors.routes.push_back(route);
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

    void gatherRoutes()
    {
        std::set<NodeIndex> folders;
        for (const SceneGuard& guard : m_actors.guards) {
            // A guard's post is no waypoint of the folder that it is in.
            for (const NodeLink& link : m_scene[guard.node].links) {
                if (link.targets.size() == 1 && routeHintIn(link.property) >= RouteHint::Faint)
                    m_posts.insert(link.targets.front());
            }
            if (!guard.tie)
                continue;
            addRoute(guard.tie->route);
            if (const NodeIndex folder = m_scene[guard.tie->route.holder].parent;
                folder != noNode && routeHintIn(m_scene[folder]) >= RouteHint::Fair)
                folders.insert(folder);
        }
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            const bool isPath = node.kind == NodeKind::Path;
            if (m_isTaken[index] || node.kind == NodeKind::Follower ||
                (!isPath && node.end == index + 1 && node.links.empty()))
                continue;
            const RouteHint hint = routeHintIn(node);
            const bool isNamed = !saysVehicle(node) && hint != RouteHint::Against &&
                                 (hint == RouteHint::Clear || folders.contains(node.parent) ||
                                  (hint == RouteHint::Fair && hasWord(node, "guard enemy")));
            const std::optional<SceneRoute> route = isNamed || isPath ? m_routes.routeAt(index) : std::nullopt;
            if (route && isNamed && isWholeRoute(*route))
                addRoute(*route);
            else if (route && isPath)
                m_actors.otherPaths.push_back(*route);
        }
    }

    const Scene& m_scene;
    RouteSearch m_routes;
    std::vector<std::size_t> m_charactersBefore; ///< Running counts, which answer for any subtree at once.
    std::vector<std::size_t> m_triggersBefore;
    std::vector<bool> m_isTaken;
    std::set<std::string> m_guardPrototypes;
    std::set<std::string> m_routeKeys;
    std::set<NodeIndex> m_posts;
    Actors m_actors;
};

} // namespace

const SceneGuard* Actors::guardHolding(const Scene& scene, NodeIndex node) const
{
    const auto after = std::ranges::upper_bound(guards, node, {}, &SceneGuard::scope);
    return after != guards.begin() && scene.holds(after[-1].scope, node) ? &after[-1] : nullptr;
}

Actors actorsOf(const Scene& scene)
{
    return ActorSearch(scene).find();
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
