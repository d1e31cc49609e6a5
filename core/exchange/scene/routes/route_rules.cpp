#include "core/exchange/scene/routes/route_rules.h"

#include <algorithm>

namespace patrol {

namespace {

/// Many guards have a child called "Path", and each means its own.
std::vector<NodeIndex> nearestMatchesOf(const RouteReader& reader, const std::string& name, NodeIndex scope)
{
    const Scene& scene = reader.scene();
    const std::vector<NodeIndex> all = reader.chosen().matchesOf(name);
    std::vector<NodeIndex> closest;
    for (NodeIndex above = scope; above != noNode && closest.empty(); above = scene[above].parent) {
        for (const NodeIndex node : all) {
            if (scene.holds(above, node) && node != scope && scene[node].kind != NodeKind::Character)
                closest.push_back(node);
        }
    }
    // "Point*" means the points, and neither their folder "Points" nor a child that is called after one.
    std::vector<NodeIndex> outermost;
    for (std::size_t at = 0; at < closest.size(); ++at) {
        const bool isFolder = at + 2 < closest.size() && scene.holds(closest[at], closest[at + 2]);
        if (!isFolder && (outermost.empty() || !scene.holds(outermost.back(), closest[at])))
            outermost.push_back(closest[at]);
    }
    return outermost;
}

} // namespace

std::optional<SceneRoute> routeByRule(const RouteReader& reader, const PatrolRule& rule, NodeIndex walker,
                                      NodeIndex scope, std::set<std::string>& unknownNames)
{
    const Scene& scene = reader.scene();
    std::vector<NodeIndex> markers;
    std::vector<Vec3> places;
    for (const PatrolRule::Stop& stop : rule.route) {
        if (const Vec2* const place = std::get_if<Vec2>(&stop)) {
            const double height = scene[walker].world.origin.y;
            places.push_back(scene.projection.is3d ? Vec3{place->x, height, place->y} : Vec3{place->x, place->y, 0});
            continue;
        }
        const auto& name = std::get<std::string>(stop);
        const std::vector<NodeIndex> nodes = name == "." ? std::vector{walker} : nearestMatchesOf(reader, name, scope);
        if (nodes.empty())
            unknownNames.insert(name);
        for (const NodeIndex node : nodes) {
            const bool isAlone = rule.route.size() == 1 && nodes.size() == 1;
            std::optional<SceneRoute> whole = node == walker ? std::nullopt : reader.routeAt(node);
            if (whole && isAlone) {
                whole->mode = rule.mode ? rule.mode : whole->mode;
                return whole;
            }
            // Among others, a marker stands for itself, whatever it refers to.
            const bool isFolder =
                whole && (whole->form == SceneRoute::Form::Children || whole->form == SceneRoute::Form::Spline);
            if (!isFolder || reader.routesAmong(std::span(&node, 1)).empty())
                whole = SceneRoute::through(scene, {node});
            markers.insert(markers.end(), whole->markers.begin(), whole->markers.end());
            for (const RoutePoint& point : pointsOf(scene, *whole))
                places.push_back(point.at);
        }
    }
    if (places.empty())
        return std::nullopt;
    SceneRoute route = markers.size() == places.size()
                           ? SceneRoute::through(scene, std::move(markers))
                           : SceneRoute{.form = SceneRoute::Form::Fixed, .holder = walker, .places = std::move(places)};
    route.mode = rule.mode;
    return route;
}

} // namespace patrol
