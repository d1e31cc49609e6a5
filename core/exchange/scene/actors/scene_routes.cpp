#include "core/exchange/scene/actors/scene_routes.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace patrol {

namespace {

using Form = SceneRoute::Form;
using TieKind = RouteTie::Kind;

/// What a property's name and its target's say together. Only a clear name outweighs one that speaks against.
RouteHint together(RouteHint ofProperty, RouteHint ofTarget)
{
    if (ofProperty == RouteHint::Against || (ofTarget == RouteHint::Against && ofProperty != RouteHint::Clear))
        return RouteHint::Against;
    return std::max(ofProperty, ofTarget);
}

/// Places in a list may be the world's or offsets from their owner, and only the script knows.
bool holdsOffsets(const PointList& list)
{
    return length(list.points.front()) == 0 || hasWord(list.property, "local offset relative");
}

} // namespace

/// Keeps the likeliest of the routes that it is offered, and the first of equals.
struct RouteSearch::Choice {
    const RouteSearch& search;
    std::optional<RouteTie> best;
    std::tuple<bool, int, RouteHint, bool> rank;

    void offer(RouteTie tie, RouteHint hint)
    {
        // What the scene refers to beats what a script may fall back on, and that beats what merely lies there.
        const bool isStated = tie.route.form != Form::Fields && (tie.kind != TieKind::Own || tie.holder != noNode);
        if (hint < RouteHint::Fair)
            return;
        // "Waypoints" may be the nodes of a pathfinder.
        const std::tuple offered(search.m_chosen.of(search.m_scene[tie.route.holder]) == Role::Route,
                                 !isStated                     ? 0
                                 : tie.kind == TieKind::Script ? 1
                                                               : 2,
                                 hint, hasWord(tie.property, "patrol route"));
        if (!best || offered > rank) {
            rank = offered;
            best = std::move(tie);
        } else if (offered == rank && tie.route.form == best->route.form) {
            const bool isSame = tie.route.markers.empty() ? tie.route.holder == best->route.holder
                                                          : tie.route.markers == best->route.markers;
            best->isGuess = best->isGuess || !isSame;
        }
    }
};

RouteSearch::RouteSearch(const Scene& scene, const ChosenRoles& chosen) : m_scene(scene), m_chosen(chosen)
{
    std::set<std::string_view> sought;
    for (const SceneNode& node : scene.nodes)
        sought.insert(node.soughtGroups.begin(), node.soughtGroups.end());
    for (const NodeIndex index : scene.subtree(0)) {
        const SceneNode& node = scene[index];
        for (const std::string& group : node.groups)
            m_groups[group].push_back(index);
        for (const ScriptFacts* script : node.scripts) {
            if (sought.contains(script->className) && std::ranges::count(node.groups, script->className) == 0)
                m_groups[script->className].push_back(index);
        }
        for (const NodeLink& link : node.links) {
            const bool isOnPath = node.kind == NodeKind::Path || node.kind == NodeKind::Follower ||
                                  (node.parent != noNode && scene[node.parent].kind == NodeKind::Follower);
            if (link.targets.size() == 1 && (isOnPath || routeHintIn(node) == RouteHint::Clear))
                m_pointingAt.emplace(link.targets.front(), std::pair(index, &link));
        }
    }
}

bool RouteSearch::isMarker(NodeIndex index) const
{
    const SceneNode& node = m_scene[index];
    return node.hasPlace && node.kind == NodeKind::Other && node.tileLayers.empty() &&
           !node.type.starts_with("Collision") && !saysPlayer(node);
}

RouteHint RouteSearch::hintOf(NodeIndex node) const
{
    return m_chosen.of(m_scene[node]) == Role::Route ? RouteHint::Clear : routeHintIn(m_scene[node]);
}

std::optional<SceneRoute> RouteSearch::chainFrom(NodeIndex first) const
{
    const auto leadsOn = [&](const NodeLink& link) {
        if (!link.isStored || link.targets.empty() || link.targets.front() == first || !isMarker(link.targets.front()))
            return false;
        const bool isToItsLike = link.targets.size() == 1 && hintOf(first) >= RouteHint::Fair &&
                                 !m_scene[first].scripts.empty() &&
                                 m_scene[first].scripts == m_scene[link.targets.front()].scripts;
        return hasWord(link.property, "next following successor") ||
               (isToItsLike && !hasWord(link.property, "prev previous last back before from"));
    };
    const auto next = std::ranges::find_if(m_scene[first].links, leadsOn);
    if (next == m_scene[first].links.end())
        return std::nullopt;
    SceneRoute chain{.form = Form::Chain, .holder = first, .property = next->property};
    std::set<NodeIndex> seen;
    NodeIndex at = first;
    while (at != noNode && seen.insert(at).second) {
        chain.markers.push_back(at);
        const auto link = std::ranges::find(m_scene[at].links, chain.property, &NodeLink::property);
        at = link == m_scene[at].links.end() || link->targets.empty() ? noNode : link->targets.front();
    }
    if (at == first) {
        // Guards who join one ring at different places share it.
        std::ranges::rotate(chain.markers, std::ranges::min_element(chain.markers));
        chain.holder = chain.markers.front();
        chain.loops = true;
    }
    return chain;
}

std::optional<SceneRoute> RouteSearch::routeAt(NodeIndex index) const
{
    if (m_scene[index].kind == NodeKind::Follower && m_scene[index].parent != noNode)
        index = m_scene[index].parent;
    const SceneNode& node = m_scene[index];
    if (node.kind == NodeKind::Path) {
        if (!node.spline || node.spline->knots.empty())
            return std::nullopt;
        const bool isClosed = node.spline->closed || repeatsFirstKnot(*node.spline);
        return SceneRoute{
            .form = Form::Spline, .holder = index, .loops = isClosed ? std::optional(true) : std::nullopt};
    }
    if (node.kind != NodeKind::Other || index == 0)
        return std::nullopt;
    if (std::optional<SceneRoute> chain = chainFrom(index))
        return chain;
    Choice listed{*this};
    weighLists(index, listed);
    if (listed.best)
        return std::move(listed.best->route);

    std::vector<NodeIndex> children = m_scene.childrenOf(index);
    if (children.size() == 1 && m_scene[children.front()].kind == NodeKind::Path)
        return routeAt(children.front());
    std::erase_if(children, [this](NodeIndex child) { return !isMarker(child); });
    // Beside what are plainly waypoints, a node of another type is there for another purpose.
    std::set<std::string_view> types;
    std::size_t plain = 0;
    for (const NodeIndex child : children) {
        if (m_scene[child].type.starts_with("Marker") || hintOf(child) >= RouteHint::Fair) {
            types.insert(m_scene[child].type);
            ++plain;
        }
    }
    std::erase_if(children, [&](NodeIndex child) { return plain > 1 && !types.contains(m_scene[child].type); });
    // A lone waypoint may have children too, for show.
    const auto isPoint = [this](NodeIndex child) { return hintOf(child) >= RouteHint::Fair; };
    if (children.empty() || (children.size() == 1 && !isPoint(children.front())))
        return std::nullopt;
    return SceneRoute{.form = Form::Children, .holder = index, .markers = std::move(children)};
}

void RouteSearch::weighLists(NodeIndex holder, Choice& choice) const
{
    const SceneNode& node = m_scene[holder];
    for (const NodeLink& link : node.links) {
        if (!link.isList || link.targets.empty() ||
            !std::ranges::all_of(link.targets, [this](NodeIndex target) { return isMarker(target); }))
            continue;
        choice.offer({{Form::List, holder, link.property, link.targets},
                      link.isStored ? TieKind::Own : TieKind::Script,
                      holder,
                      link.property},
                     together(routeHintIn(link.property), hintOf(link.targets.front())));
    }
    for (const PointList& list : node.pointLists) {
        const SceneRoute route{Form::Points, holder, list.property,
                               {},           {},     node.type == "Line2D" || holdsOffsets(list)};
        const RouteHint hint = routeHintIn(list.property);
        choice.offer({route, TieKind::Own, holder, list.property}, hint == RouteHint::Faint ? RouteHint::Fair : hint);
    }
}

void RouteSearch::weighLinks(NodeIndex holder, Choice& choice) const
{
    SceneRoute fields{.form = Form::Fields, .holder = holder};
    for (const NodeLink& link : m_scene[holder].links) {
        if (link.targets.size() != 1)
            continue;
        const NodeIndex target = link.targets.front();
        const RouteHint ofProperty = routeHintIn(link.property);
        RouteHint hint = together(ofProperty, hintOf(target));
        const bool isPath = m_scene[target].kind == NodeKind::Path || m_scene[target].kind == NodeKind::Follower;
        // Where "pointA" leads matters more than that its author called the place "Spawn".
        if (ofProperty == RouteHint::Fair && m_scene[target].end == target + 1 &&
            hasWord(m_scene[target].name, "spawn"))
            hint = ofProperty;
        if (hint == RouteHint::Against || (!isPath && m_scene.holds(target, holder)))
            continue;
        if (std::optional<SceneRoute> route = routeAt(target)) {
            const bool hasPoints = !route->markers.empty() && hintOf(route->markers.front()) >= RouteHint::Fair;
            const bool isOnlyDrawn = m_scene[target].type == "Line2D";
            if ((route->form != Form::Children && !isOnlyDrawn) || (hasPoints && ofProperty >= RouteHint::Faint))
                hint = std::max(hint, RouteHint::Fair);
            const TieKind kind = link.isStored ? TieKind::Reference : TieKind::Script;
            choice.offer({std::move(*route), kind, holder, link.property, target}, hint);
        } else if (hint >= RouteHint::Fair && isMarker(target) && std::ranges::count(fields.markers, target) == 0) {
            fields.markers.push_back(target);
            fields.property += (fields.property.empty() ? "" : ", ") + link.property;
        }
    }
    if (fields.markers.size() > 1)
        choice.offer({fields, TieKind::Own, holder, fields.property}, RouteHint::Fair);
}

void RouteSearch::weighGroups(NodeIndex holder, Choice& choice) const
{
    const auto offer = [&](const std::string& group, const std::string& property) {
        const auto found = m_groups.find(group);
        const RouteHint hint = together(routeHintIn(property), routeHintIn(group));
        if (hint < RouteHint::Fair || group.empty())
            return;
        if (found == m_groups.end() && !m_byName)
            m_byName.emplace(m_scene);
        const std::vector<NodeIndex> named{found == m_groups.end() ? m_byName->nearest(holder, group) : noNode};
        const std::vector<NodeIndex>& members = found == m_groups.end() ? named : found->second;
        if (members.front() == noNode || m_scene.holds(members.front(), holder))
            return;
        std::optional<SceneRoute> route = members.size() == 1 ? routeAt(members.front()) : std::nullopt;
        if (members.size() > 1 && std::ranges::all_of(members, [this](NodeIndex one) { return isMarker(one); }))
            route = {Form::Group, members.front(), group, members};
        if (route)
            choice.offer({std::move(*route), TieKind::Script, holder, property}, hint);
    };
    for (const auto& [property, value] : m_scene[holder].properties) {
        if (value.isString())
            offer(value.text(), property);
    }
    for (const std::string& group : m_scene[holder].soughtGroups)
        offer(group, {});
}

void RouteSearch::weighParts(NodeIndex node, NodeIndex scope, Choice& choice) const
{
    for (const NodeIndex holder : {node, scope}) {
        SceneRoute loose{.form = Form::Children, .holder = holder};
        for (const NodeIndex child : m_scene.childrenOf(holder)) {
            const RouteHint hint = hintOf(child);
            if (std::optional<SceneRoute> route = hint >= RouteHint::Fair ? routeAt(child) : std::nullopt)
                choice.offer({std::move(*route)}, hint);
            else if (hint == RouteHint::Clear && child != node && isMarker(child))
                loose.markers.push_back(child);
        }
        if (loose.markers.size() > 1)
            choice.offer({std::move(loose)}, RouteHint::Fair);
    }
}

void RouteSearch::weighCarriers(NodeIndex node, Choice& choice) const
{
    for (NodeIndex above = node; above != noNode; above = m_scene[above].parent) {
        const NodeKind kind = m_scene[above].kind;
        if (const auto route = kind == NodeKind::Follower || kind == NodeKind::Path ? routeAt(above) : std::nullopt) {
            const TieKind tie = kind == NodeKind::Follower ? TieKind::Carried : TieKind::Script;
            return choice.offer({.route = *route, .kind = tie, .target = above}, RouteHint::Fair);
        }
    }
    for (auto [entry, end] = m_pointingAt.equal_range(node); entry != end; ++entry) {
        const auto [holder, link] = entry->second;
        const bool isRemote = m_scene[holder].type.starts_with("RemoteTransform");
        const NodeIndex target = isRemote ? m_scene[holder].parent : holder;
        const std::optional<SceneRoute> route = target == noNode ? std::nullopt : routeAt(target);
        if (route && !m_scene.holds(node, holder) && hintOf(route->holder) != RouteHint::Against) {
            choice.offer({*route, isRemote ? TieKind::Carried : TieKind::BackReference, holder, link->property, target},
                         RouteHint::Fair);
        }
    }
}

std::optional<RouteTie> RouteSearch::routeOf(NodeIndex node, NodeIndex scope) const
{
    Choice choice{*this};
    for (const NodeIndex holder : m_scene.subtree(scope)) {
        weighLists(holder, choice);
        weighLinks(holder, choice);
        weighGroups(holder, choice);
    }
    weighCarriers(node, choice);
    weighParts(node, scope, choice);
    return std::move(choice.best);
}

std::optional<RouteTie> RouteSearch::unnamedRouteOf(NodeIndex node, NodeIndex scope) const
{
    const bool isChosen = m_chosen.of(m_scene[node]) == Role::Guard || m_chosen.of(m_scene[scope]) == Role::Guard;
    // What is a part of the guard is more likely a limb.
    const auto isPlace = [&](NodeIndex one) {
        const RouteHint hint = hintOf(one);
        return isMarker(one) && !m_scene.holds(node, one) && hint != RouteHint::Against &&
               (m_scene[one].isBare || isChosen || hint >= RouteHint::Faint);
    };
    const auto arePlaces = [&](const auto& all) { return all.size() > 1 && std::ranges::all_of(all, isPlace); };
    Choice choice{*this};
    std::optional<RouteTie> thereAndBack;
    for (const NodeIndex holder : m_scene.subtree(scope)) {
        SceneRoute fields{.form = Form::Fields, .holder = holder};
        for (const auto& [property, targets, isList, isStored] : m_scene[holder].links) {
            if (!isStored || targets.empty() || routeHintIn(property) == RouteHint::Against)
                continue;
            const NodeIndex target = targets.front();
            const bool mayHoldOne = targets.size() == 1 && !m_scene.holds(target, holder) &&
                                    !m_scene.holds(node, target) && hintOf(target) != RouteHint::Against;
            const std::optional<SceneRoute> held = mayHoldOne ? routeAt(target) : std::nullopt;
            if (arePlaces(targets)) {
                choice.offer({{Form::List, holder, property, targets}, TieKind::Own, holder, property},
                             RouteHint::Fair);
            } else if (held && (held->form == Form::Points || arePlaces(held->markers))) {
                choice.offer({*held, TieKind::Reference, holder, property, target}, RouteHint::Fair);
            } else if (mayHoldOne && m_scene[target].isBare && isPlace(target)) {
                fields.markers.push_back(target);
                fields.property += (fields.property.empty() ? "" : ", ") + property;
            }
        }
        if (fields.markers.size() > 1)
            choice.offer({fields, TieKind::Own, holder, fields.property}, RouteHint::Fair);
        // One place that it stands at is its post.
        if (constexpr double step = 2;
            fields.markers.size() == 1 && !hasWord(fields.property, "home post guard start origin") &&
            distance(m_scene.placeOf(node), m_scene.placeOf(fields.markers.front())) > step) {
            fields.markers.insert(fields.markers.begin(), node);
            thereAndBack = {fields, TieKind::Own, holder, fields.property};
        }
    }
    // It may stand in the folder of its own waypoints.
    if (const NodeIndex parent = m_scene[scope].parent;
        !choice.best && parent != noNode && parent != 0 && hintOf(parent) >= RouteHint::Fair) {
        std::vector<NodeIndex> siblings = m_scene.childrenOf(parent);
        std::erase(siblings, scope);
        if (arePlaces(siblings))
            choice.offer({{.form = Form::Children, .holder = parent, .markers = std::move(siblings)}}, RouteHint::Fair);
    }
    if (!choice.best)
        choice.best = std::move(thereAndBack);
    if (choice.best)
        choice.best->isGuess = true;
    return std::move(choice.best);
}

} // namespace patrol
