#include "core/exchange/scene/writing/route_writer.h"

#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

using RouteKind = SceneRoute::Form;

bool isSamePlace(Vec2 a, Vec2 b)
{
    constexpr double rounding = 2e-5;
    return distance(a, b) < rounding;
}

class SceneRouteWriter {
public:
    SceneRouteWriter(SceneEditor& editor, KeyedRoute& route, const SetPoints& wanted)
        : m_editor(editor), m_route(route), m_wanted(wanted.points), m_closes(wanted.closed),
          m_project(editor.scene().projection), m_before(pointsOf(editor.scene(), route.resolved(editor)))
    {
        // In 3D a waypoint keeps its height, and a new one is as high as the one before it.
        Vec3 level = m_before.front().at;
        for (SetPoints::Point& point : m_wanted) {
            point.was = point.was < m_before.size() ? point.was : std::nullopt;
            level = point.was ? m_before[*point.was].at : level;
            m_places.push_back(isSamePlace(m_project(level), point.at) ? level : m_project.lifted(point.at, level));
        }
    }

    void writeSpline()
    {
        const NodeIndex holder = m_editor.at(m_route.holder);
        const Spline& old = *m_editor.scene()[holder].spline;
        const std::optional<Affine> toLocal = m_editor.scene()[holder].world.inverse();
        if (!toLocal)
            throw EditRefusal(localise("\"{0}\" has a scale of zero.", m_editor.scene()[holder].name));
        const bool repeats = repeatsFirstKnot(old);
        m_closes = m_closes || (!wasClosed() && endsWouldPart(holder));
        Spline spline{.closed = m_closes && old.closed};
        static constexpr std::optional<std::size_t> noKnot;
        Vec3 in;
        for (std::size_t index = 0; index < m_wanted.size();) {
            const std::optional<std::size_t> was = m_wanted[index].was;
            const std::optional<std::size_t>& knot = was ? m_before[*was].knot : noKnot;
            const std::size_t span = knot ? intactSpanFrom(index) : 0;
            Spline::Knot& made = spline.knots.emplace_back(knot ? old.knots[*knot] : Spline::Knot());
            if (!knot || m_places[index] != m_before[*was].at)
                made.at = (*toLocal)(m_places[index]);
            // The handle before an open curve's start, or after its end, bends nothing.
            const bool staysOpen = !m_closes && !old.closed && !repeats;
            made.in = index == 0 && staysOpen && knot == 0 ? made.in : in;
            const bool isOpenEnd = staysOpen && index + 1 == m_wanted.size() && knot == old.knots.size() - 1;
            made.out = span > 0 || isOpenEnd ? made.out : Vec3();
            in = span > 0 ? old.knots[(*knot + 1) % old.knots.size()].in : Vec3();
            index += std::max<std::size_t>(span, 1);
        }
        if (m_closes && (repeats || !old.closed)) {
            const Spline::Knot& first = spline.knots.front();
            const bool isAsItWas = repeats && first.at == old.knots.front().at;
            spline.knots.front().in = isAsItWas ? old.knots.front().in : Vec3();
            spline.knots.push_back(isAsItWas ? old.knots.back() : Spline::Knot{.at = first.at, .tilt = first.tilt});
            spline.knots.back().in = in;
        } else if (m_closes) {
            spline.knots.front().in = in;
        }
        m_editor.setSpline(holder, spline);
    }

    void writePoints()
    {
        const Vec3 origin = m_route.isRelative ? m_editor.scene()[m_editor.at(m_route.holder)].world.origin : Vec3();
        PointList list{m_route.property};
        for (const Vec3 place : m_places)
            list.points.push_back(place - origin);
        m_editor.setPoints(m_editor.at(m_route.holder), list);
    }

    void writeMarkers(const std::set<std::string>& shared)
    {
        const std::vector<std::string> old = m_route.markers;
        if (m_route.form == RouteKind::Fields && old.size() != m_wanted.size()) {
            throw EditRefusal(
                localise("\"{0}\" has a variable for each of its {1} waypoints, so it can have no more or fewer.",
                         m_editor.scene()[m_editor.at(m_route.holder)].name, old.size()));
        }
        const std::vector<NodeLink>& links = m_editor.scene()[m_editor.at(m_route.holder)].links;
        const auto link = std::ranges::find(links, m_route.property, &NodeLink::property);
        const bool isByScript = m_route.form == RouteKind::Loose ||
                                (m_route.form == RouteKind::List && link != links.end() && !link->isStored);
        if (isByScript && old.size() != m_wanted.size()) {
            throw EditRefusal(localise("A script lists the waypoints of \"{0}\", so they can only be moved.",
                                       m_editor.scene()[m_editor.at(m_route.holder)].name));
        }
        m_route.form = isByScript ? RouteKind::Fields : m_route.form;
        const std::vector<Json> properties = wantedProperties();
        std::vector<std::string> markers = keptMarkers(properties, shared);
        for (std::size_t index = 0; index < markers.size(); ++index) {
            const auto kept = std::ranges::find_if(markers, [](const std::string& key) { return !key.empty(); });
            const bool isFirst = index == 0 && kept != markers.end();
            if (markers[index].empty())
                markers[index] = copyMarker(index > 0 ? markers[index - 1] : isFirst ? *kept : old.back(), isFirst);
        }
        for (std::size_t index = 0; index < markers.size(); ++index)
            writeMarker(m_editor.at(markers[index]), m_places[index], properties[index]);
        linkMarkers(markers);
        m_editor.commit();
        m_route.markers = markers;
        if (m_route.form == RouteKind::Chain || m_route.form == RouteKind::Group)
            m_route.holder = markers.front();
        for (const std::string& key : old) {
            const NodeIndex node = m_editor.find(key);
            const bool mayStay = m_route.form == RouteKind::List || m_route.form == RouteKind::Chain;
            if (node != noNode && std::ranges::count(markers, key) == 0 && !shared.contains(key) &&
                !(mayStay && m_editor.scene()[node].isInherited))
                removeNode(m_editor, key);
        }
    }

private:
    /// Where each listed marker is alone in a parent of its own, so is the copy. Otherwise it would move with its
    /// model.
    std::string copyMarker(const std::string& key, bool comesBefore)
    {
        const Scene& scene = m_editor.scene();
        const auto isWrapped = [&](const std::string& one) {
            const NodeIndex node = m_editor.at(one);
            const NodeIndex parent = scene[node].parent;
            return parent != 0 && parent + 1 == node && scene[parent].end == scene[node].end &&
                   !scene[parent].isInherited && scene[parent].key != m_route.holder;
        };
        if (m_route.form != RouteKind::List || m_route.markers.size() < 2 || !isWrapped(key) ||
            !std::ranges::all_of(m_route.markers, isWrapped))
            return m_editor.copy(m_editor.at(key), comesBefore);
        const NodeIndex parent = m_editor.at(m_editor.copy(scene[m_editor.at(key)].parent, comesBefore));
        return m_editor.scene()[parent + 1].key;
    }

    /// How many waypoints on the next knot is, if the curve up to it is still whole and at most shifted. Otherwise 0,
    /// and it becomes the straight lines that the user saw.
    std::size_t intactSpanFrom(std::size_t index) const
    {
        const std::size_t was = *m_wanted[index].was;
        const Vec2 shift = m_wanted[index].at - m_project(m_before[was].at);
        for (std::size_t span = 1; index + span < m_wanted.size() + (m_closes ? 1 : 0); ++span) {
            const SetPoints::Point& point = m_wanted[(index + span) % m_wanted.size()];
            const RoutePoint& expected = m_before[(was + span) % m_before.size()];
            if (point.was != (was + span) % m_before.size() || !isSamePlace(m_project(expected.at) + shift, point.at))
                break;
            if (expected.knot)
                return was + span < m_before.size() || wasClosed() ? span : 0;
        }
        return 0;
    }

    /// A curve that was a loop only because its ends nearly met must then be closed, to stay one.
    bool endsWouldPart(NodeIndex path) const
    {
        std::vector<Vec2> before;
        for (const RoutePoint& point : m_before)
            before.push_back(m_project(point.at));
        std::vector<Vec2> after;
        for (const SetPoints::Point& point : m_wanted)
            after.push_back(point.at);
        return passesForLoop(m_editor.scene(), path, before) && !passesForLoop(m_editor.scene(), path, after);
    }

    bool wasClosed() const
    {
        const Spline& old = *m_editor.scene()[m_editor.at(m_route.holder)].spline;
        return old.closed || repeatsFirstKnot(old);
    }

    /// A new waypoint has what most of the others have, not what its model happens to.
    std::vector<Json> wantedProperties() const
    {
        std::vector<Json> present;
        for (const std::string& key : m_route.markers)
            present.emplace_back(m_editor.scene()[m_editor.at(key)].properties);
        const auto sample = std::span(present).first(std::min<std::size_t>(present.size(), 64));
        const Json usual = std::ranges::max(sample, {}, [&](const Json& one) {
            return std::pair(std::ranges::count(sample, one), -std::ssize(one.members()));
        });
        std::vector<Json> wanted;
        for (const SetPoints::Point& point : m_wanted) {
            wanted.push_back(point.was ? present[*point.was] : usual);
            for (const auto& [property, value] : point.properties)
                wanted.back().set(property, value);
        }
        return wanted;
    }

    /// For each waypoint, the marker that is to stand for it, or nothing if it needs a new one.
    std::vector<std::string> keptMarkers(const std::vector<Json>& properties, const std::set<std::string>& shared) const
    {
        const std::vector<std::string>& old = m_route.markers;
        const auto nodeOf = [this](const std::string& key) -> const SceneNode& {
            return m_editor.scene()[m_editor.at(key)];
        };
        const bool isListed = m_route.form == RouteKind::List;
        // Where nothing can be put in between, the markers stay in their order and the waypoints shift along them.
        const bool shifts =
            m_route.form == RouteKind::Chain || m_route.form == RouteKind::Fields ||
            std::ranges::none_of(m_wanted, [](const auto& point) { return point.was.has_value(); }) ||
            (!isListed && std::ranges::any_of(old, [&](const auto& key) { return nodeOf(key).isInherited; }));
        std::vector<std::string> markers(m_wanted.size());
        for (std::size_t index = 0, next = 0; index < markers.size(); ++index) {
            const std::size_t slot = shifts ? index : m_wanted[index].was.value_or(old.size());
            if (slot >= old.size() || (slot < next && !isListed))
                continue;
            const SceneNode& node = nodeOf(old[slot]);
            const bool changes = !isSamePlace(m_project(node.world.origin), m_wanted[index].at) ||
                                 Json(node.properties) != properties[index];
            // A list may name one marker twice, to pass it on the way back.
            const bool isShared = shared.contains(old[slot]) || std::ranges::count(old, old[slot]) > 1;
            if (!isShared || (isListed ? !changes : m_route.form != RouteKind::Chain)) {
                markers[index] = old[slot];
                next = slot + 1;
            }
        }
        return markers;
    }

    void writeMarker(NodeIndex marker, Vec3 place, const Json& properties)
    {
        const SceneNode& node = m_editor.scene()[marker];
        if (!isSamePlace(m_project(node.world.origin), m_project(place)))
            m_editor.move(marker, place);
        const Json present = node.properties;
        for (const auto& [property, value] : properties.members()) {
            if (value != present[property] && !value.isObject() && !value.isArray())
                m_editor.setValue(marker, property, value);
        }
        for (const JsonMember& member : present.members()) {
            if (properties.find(member.key) == nullptr)
                m_editor.setValue(marker, member.key, {});
        }
    }

    void linkMarkers(const std::vector<std::string>& markers)
    {
        std::vector<NodeIndex> nodes;
        for (const std::string& key : markers)
            nodes.push_back(m_editor.at(key));
        const auto relink = [this](NodeIndex holder, std::vector<NodeIndex> targets, bool isList) {
            const std::vector<NodeLink>& links = m_editor.scene()[holder].links;
            const auto present = std::ranges::find(links, m_route.property, &NodeLink::property);
            if (present == links.end() ? !targets.empty() : present->targets != targets)
                m_editor.setLink(
                    holder, {m_route.property, std::move(targets), present == links.end() ? isList : present->isList});
        };
        if (m_route.form == RouteKind::List)
            relink(m_editor.at(m_route.holder), nodes, true);
        for (std::size_t index = 0; m_route.form == RouteKind::Chain && index < nodes.size(); ++index) {
            const bool leadsOn = m_closes || index + 1 < nodes.size();
            relink(nodes[index], leadsOn ? std::vector{nodes[(index + 1) % nodes.size()]} : std::vector<NodeIndex>(),
                   false);
        }
    }

    SceneEditor& m_editor;
    KeyedRoute& m_route;
    std::vector<SetPoints::Point> m_wanted;
    bool m_closes;
    PlanView m_project;
    std::vector<RoutePoint> m_before;
    std::vector<Vec3> m_places;
};

} // namespace

KeyedRoute::KeyedRoute(const Scene& scene, const SceneRoute& route)
    : form(route.form), holder(scene[route.holder].key), property(route.property), isRelative(route.isRelative),
      places(route.places)
{
    for (const NodeIndex marker : route.markers)
        markers.push_back(scene[marker].key);
}

SceneRoute KeyedRoute::resolved(const SceneEditor& editor) const
{
    SceneRoute route{
        .form = form, .holder = editor.at(holder), .property = property, .isRelative = isRelative, .places = places};
    for (const std::string& marker : markers)
        route.markers.push_back(editor.at(marker));
    return route;
}

void writeRoute(SceneEditor& editor, KeyedRoute& route, const SetPoints& wanted, const std::set<std::string>& shared)
{
    if (wanted.points.empty())
        throw EditRefusal(localise("A route needs a waypoint."));
    if (route.form == RouteKind::Fixed) {
        throw EditRefusal(localise(
            "The waypoints of \"{0}\" are not a list or markers in this scene. Change them where they are set.",
            editor.scene()[editor.at(route.holder)].name));
    }
    SceneRouteWriter writer(editor, route, wanted);
    if (route.form == RouteKind::Spline)
        writer.writeSpline();
    else if (route.form == RouteKind::Points)
        writer.writePoints();
    else
        writer.writeMarkers(shared);
    editor.commit();
}

void removeNode(SceneEditor& editor, const std::string& key)
{
    const NodeIndex doomed = editor.at(key);
    const Scene& scene = editor.scene();
    const auto isDoomed = [&](NodeIndex node) { return scene.holds(doomed, node); };
    for (const NodeIndex holder : scene.subtree(0)) {
        for (NodeLink link : isDoomed(holder) ? std::vector<NodeLink>() : scene[holder].links) {
            if (link.isStored && std::erase_if(link.targets, isDoomed) > 0)
                editor.setLink(holder, link);
        }
    }
    editor.commit();
    editor.remove(editor.at(key));
}

} // namespace patrol
