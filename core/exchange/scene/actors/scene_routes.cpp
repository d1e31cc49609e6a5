#include "core/exchange/scene/actors/scene_routes.h"

#include "core/exchange/scene/actors/scene_words.h"

#include <algorithm>
#include <set>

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
    std::optional<RouteTie> best;
    std::pair<bool, RouteHint> rank;

    void offer(RouteTie tie, RouteHint hint)
    {
        // What the scene refers to outright beats what merely lies there, whatever it is called.
        const bool isStated = tie.route.form != Form::Fields && (tie.kind != TieKind::Own || tie.holder != noNode);
        if (hint >= RouteHint::Fair && (!best || std::pair(isStated, hint) > rank)) {
            rank = {isStated, hint};
            best = std::move(tie);
        }
    }
};

RouteSearch::RouteSearch(const Scene& scene) : m_scene(scene)
{
    for (const NodeIndex index : scene.subtree(0)) {
        const SceneNode& node = scene[index];
        for (const std::string& group : node.groups)
            m_groups[group].push_back(index);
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
           !node.type.starts_with("Collision") && !isCalled(node, "player");
}

std::optional<SceneRoute> RouteSearch::chainFrom(NodeIndex first) const
{
    const auto leadsOn = [&](const NodeLink& link) {
        return link.isStored && !link.targets.empty() && isMarker(link.targets.front()) &&
               hasWord(link.property, "next following successor") && link.targets.front() != first;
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
    Choice listed;
    weighLists(index, listed);
    if (listed.best)
        return std::move(listed.best->route);

    std::vector<NodeIndex> children = m_scene.childrenOf(index);
    if (children.size() == 1 && m_scene[children.front()].kind == NodeKind::Path)
        return routeAt(children.front());
    std::erase_if(children, [this](NodeIndex child) { return !isMarker(child); });
    // A lone waypoint may have children too, for show.
    const auto isPoint = [this](NodeIndex child) { return routeHintIn(m_scene[child]) >= RouteHint::Fair; };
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
        choice.offer({{Form::List, holder, link.property, link.targets}, TieKind::Own, holder, link.property},
                     together(routeHintIn(link.property), routeHintIn(m_scene[link.targets.front()])));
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
        RouteHint hint = together(ofProperty, routeHintIn(m_scene[target]));
        const bool isPath = m_scene[target].kind == NodeKind::Path || m_scene[target].kind == NodeKind::Follower;
        if (hint == RouteHint::Against || (!isPath && m_scene.holds(target, holder)))
            continue;
        if (std::optional<SceneRoute> route = routeAt(target)) {
            const bool hasPoints =
                !route->markers.empty() && routeHintIn(m_scene[route->markers.front()]) >= RouteHint::Fair;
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
        if (found == m_groups.end())
            return;
        const std::vector<NodeIndex>& members = found->second;
        std::optional<SceneRoute> route = members.size() == 1 ? routeAt(members.front()) : std::nullopt;
        if (members.size() > 1 && std::ranges::all_of(members, [this](NodeIndex one) { return isMarker(one); }))
            route = {Form::Group, members.front(), group, members};
        if (route) {
            choice.offer({std::move(*route), TieKind::Script, holder, property},
                         together(routeHintIn(property), routeHintIn(group)));
        }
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
            const RouteHint hint = routeHintIn(m_scene[child]);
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
        if (route && !m_scene.holds(node, holder) && routeHintIn(m_scene[route->holder]) != RouteHint::Against) {
            choice.offer({*route, isRemote ? TieKind::Carried : TieKind::BackReference, holder, link->property, target},
                         RouteHint::Fair);
        }
    }
}

std::optional<RouteTie> RouteSearch::routeOf(NodeIndex node, NodeIndex scope) const
{
    Choice choice;
    for (const NodeIndex holder : m_scene.subtree(scope)) {
        weighLists(holder, choice);
        weighLinks(holder, choice);
        weighGroups(holder, choice);
    }
    weighCarriers(node, choice);
    weighParts(node, scope, choice);
    return std::move(choice.best);
}

} // namespace patrol
