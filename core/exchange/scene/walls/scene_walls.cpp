#include "core/exchange/scene/walls/scene_walls.h"

#include "core/base/text.h"
#include "core/exchange/scanning.h"
#include "core/exchange/scene/actors/scene_words.h"
#include "core/exchange/scene/walls/regions.h"
#include "core/exchange/scene/walls/scene_tiles.h"

#include <algorithm>

namespace patrol {

namespace {

/// The least rectangle round the shapes that has a side along one of their edges.
Shape boxRound(const std::vector<Shape>& shapes)
{
    std::vector<Vec2> all;
    for (const Shape& shape : shapes)
        all.insert(all.end(), shape.points.begin(), shape.points.end());
    all = convexHullOf(std::move(all));
    Vec2 along{1, 0};
    for (std::size_t at = 0, longest = 0; at < all.size(); ++at) {
        const auto edge = [&](std::size_t from) { return all[(from + 1) % all.size()] - all[from]; };
        longest = length(edge(at)) > length(edge(longest)) ? at : longest;
        along = all.size() > 1 ? normalised(edge(longest)) : along;
    }
    for (Vec2& point : all)
        point = {dot(point, along), cross(along, point)};
    Shape box = Shape::of(Rect::around(all));
    for (Vec2& point : box.points)
        point = along * point.x + perpendicular(along) * point.y;
    return box;
}

class WallGatherer {
public:
    WallGatherer(const Scene& scene, const Actors& actors, const Storey* storey, MapReading& reading)
        : m_scene(scene), m_storey(storey), m_reading(reading), m_isActor(actorParts(scene, actors)),
          m_rules(scene, actors, layersInUse())
    {
    }

    std::vector<Vec2> gather()
    {
        std::vector<std::string> unread;
        for (const NodeIndex index : m_scene.subtree(0)) {
            const SceneNode& node = m_scene[index];
            if (m_isActor[index] || !node.isActive)
                continue;
            for (const SceneTileLayer& tiles : node.tileLayers)
                addTileLayer(m_scene, index, tiles, m_rules, m_reading);
            addBody(index);
            if (mayHideWalls(node) && m_unread.insert(node.unreadCollider).second)
                unread.push_back(node.unreadCollider.substr(node.unreadCollider.rfind('/') + 1));
        }
        if (!unread.empty()) {
            m_reading.map().doubts.push_back(
                {DoubtKind::Unread,
                 localise("Walls may be missing, since the shapes in these files cannot be read: {0}. Give those "
                          "objects box colliders in the engine, or draw their walls here.",
                          shortListOf(unread))});
        }
        m_reading.map().layers.push_back(std::move(m_layer));
        return std::move(m_ground);
    }

private:
    static std::vector<bool> actorParts(const Scene& scene, const Actors& actors)
    {
        std::vector<bool> isPart(scene.nodes.size());
        const auto add = [&](NodeIndex root) {
            for (NodeIndex part = root; root != noNode && part < scene[root].end; ++part)
                isPart[part] = true;
        };
        for (const NodeIndex node : scene.subtree(0)) {
            if (scene[node].kind == NodeKind::Character && !isPart[node])
                add(node);
        }
        for (const SceneGuard& guard : actors.guards)
            add(scene[guard.node].kind == NodeKind::Other ? guard.scope : guard.node);
        for (const SceneRoute& route : actors.routes)
            std::ranges::for_each(route.markers, add);
        std::ranges::for_each(actors.bystanders, add);
        add(actors.player);
        add(actors.goal);
        return isPart;
    }

    /// A model inside a prop that has shapes of its own is only its picture.
    bool mayHideWalls(const SceneNode& node) const
    {
        if (node.unreadCollider.empty() || isCalled(node.name, "floor ground terrain"))
            return false;
        return !node.isUnread || !node.isInherited || m_scene[node.parent].prototype.empty() ||
               m_scene[node.parent].colliders.empty();
    }

    std::uint32_t layersInUse() const
    {
        std::uint32_t layers = 0;
        const auto add = [&layers](const Collider& one) {
            layers |= one.body == Collider::Body::Static ? one.layers : 0;
        };
        for (const NodeIndex index : m_scene.subtree(0)) {
            if (m_isActor[index] || !m_scene[index].isActive)
                continue;
            std::ranges::for_each(m_scene[index].colliders, add);
            for (const SceneTileLayer& tiles : m_scene[index].tileLayers) {
                for (const SceneTile& tile : tiles.tiles)
                    std::ranges::for_each(tile.colliders, add);
            }
        }
        return layers;
    }

    /// A body is often an unnamed part of the thing that the designer knows.
    NodeIndex ownerOf(NodeIndex body) const
    {
        const SceneNode& node = m_scene[body];
        const bool isUnnamed = node.name.starts_with(node.type) || hasWord(node.name, "collider collision body");
        return isUnnamed && node.prototype.empty() && node.parent != noNode && node.parent != 0 ? node.parent : body;
    }

    void addShapes(const Collider& collider, bool isSlope, std::map<Role, std::vector<Shape>>& byRole)
    {
        const bool isFixed = collider.body == Collider::Body::Static && !isSlope;
        const Role role = isFixed ? m_rules.roleOf(collider.layers) : Role::Ignore;
        const bool isFlat = collider.form == Collider::Form::Polygon || collider.form == Collider::Form::Polyline;
        if (collider.body == Collider::Body::Trigger || isFlat != (m_storey == nullptr))
            return;
        if (isFlat && !collider.points.empty())
            byRole[role].push_back(shapeOf(collider, {}, m_scene.projection));
        if (isFlat)
            return;
        for (const Vec3 point : m_storey->isGround(collider) ? collider.points : std::vector<Vec3>())
            m_ground.push_back(m_scene.projection(point));
        CrossSection section = m_storey->cut(collider);
        for (Shape& shape : section.tall)
            byRole[role].push_back(std::move(shape));
        const bool stopsFeet = role == Role::Wall || role == Role::MovementWall;
        for (Shape& shape : section.low)
            byRole[stopsFeet ? Role::MovementWall : Role::Ignore].push_back(std::move(shape));
    }

    void addBody(NodeIndex index)
    {
        if (m_scene[index].colliders.empty())
            return;
        const SceneNode& owner = m_scene[ownerOf(index)];
        const bool isSlope = m_storey != nullptr && isCalled(owner, "stair stairs staircase step steps ramp slope");
        std::map<Role, std::vector<Shape>> byRole;
        for (const Collider& collider : m_scene[index].colliders)
            addShapes(collider, isSlope, byRole);
        for (auto& [role, shapes] : byRole) {
            MapObject object = objectFor(m_scene, ownerOf(index));
            object.id = m_scene[index].key + "#" + std::string(keyOf(role));
            object.properties.clear();
            object.stated = role;
            object.shape = boxRound(shapes);
            for (const Shape& shape : shapes)
                m_reading.spendPoints(shape.points.size(), owner.name);
            // One that is in several pieces is the frame, or the wall that has the door in it.
            const bool isDoor = isCalled(owner, "door gate") && !hasWord(owner, "wall frame");
            if (isDoor && role != Role::Ignore && shapes.size() == 1)
                object.stated = Role::Door;
            else
                object.collision = std::move(shapes);
            m_layer.objects.push_back(std::move(object));
        }
    }

    const Scene& m_scene;
    const Storey* m_storey;
    MapReading& m_reading;
    std::vector<bool> m_isActor;
    LayerRules m_rules;
    MapLayer m_layer{{.name = "Colliders"}};
    std::set<std::string> m_unread;
    std::vector<Vec2> m_ground;
};

} // namespace

MapObject objectFor(const Scene& scene, NodeIndex index)
{
    const SceneNode& node = scene[index];
    MapObject object;
    object.id = node.key;
    object.name = node.name;
    object.className = classNameOf(node);
    object.properties = node.properties;
    object.origin = {.address = node.key, .prototype = node.prototype};
    object.shape.points = {scene.placeOf(index)};
    return object;
}

std::vector<Vec2> addWallsAndTiles(const Scene& scene, const Actors& actors, const Storey* storey, MapReading& reading)
{
    return WallGatherer(scene, actors, storey, reading).gather();
}

std::optional<double> tileSizeOf(const Scene& scene)
{
    std::optional<double> size;
    std::pair<std::ptrdiff_t, std::size_t> most;
    for (const SceneNode& node : scene.nodes) {
        for (const SceneTileLayer& layer : node.tileLayers) {
            const auto isSolid = [&](const SceneTileLayer::Cell& cell) {
                return !layer.tiles[cell.tile].colliders.empty();
            };
            const std::pair count(std::ranges::count_if(layer.cells, isSolid), layer.cells.size());
            const double width = layer.cellSize.x * length(node.world.x);
            if (count > most && width >= 1 && std::isfinite(width)) {
                most = count;
                size = width;
            }
        }
    }
    return size;
}

} // namespace patrol
