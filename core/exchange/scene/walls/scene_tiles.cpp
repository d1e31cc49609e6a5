#include "core/exchange/scene/walls/scene_tiles.h"

#include "core/exchange/art/art_builder.h"

#include <algorithm>

namespace patrol {

namespace {

/// A tile has one role, but its colliders may have several. What two layers have alike does the work of both.
std::map<Role, std::vector<const Collider*>> collidersByRole(const SceneTile& tile, const LayerRules& rules)
{
    std::map<Role, std::vector<const Collider*>> byRole;
    for (const Collider& collider : tile.colliders) {
        std::uint32_t layers = 0;
        bool isFirst = true;
        for (const Collider& other : tile.colliders) {
            layers |= other.points == collider.points ? other.layers : 0;
            isFirst = isFirst && (&other >= &collider || other.points != collider.points);
        }
        if (const Role role = rules.roleOf(layers); isFirst && role != Role::Ignore && !collider.points.empty())
            byRole[role].push_back(&collider);
    }
    return byRole;
}

void appendCell(MapLayer& layer, int x, int y, std::size_t tile)
{
    if (layer.blocks.empty() || layer.blocks.back().y != y || layer.blocks.back().x + layer.blocks.back().width != x)
        layer.blocks.push_back({x, y});
    ++layer.blocks.back().width;
    layer.blocks.back().cells.push_back(static_cast<std::uint32_t>(tile + 1));
}

/// For cells that are turned, or are not laid out in rows and columns: an object for each role.
void addAsObjects(const Scene& scene, const SceneNode& node, const SceneTileLayer& tiles, const LayerRules& rules,
                  MapReading& reading)
{
    std::vector<std::map<Role, std::vector<const Collider*>>> colliders;
    for (const SceneTile& tile : tiles.tiles)
        colliders.push_back(collidersByRole(tile, rules));
    std::map<Role, MapObject> objects;
    for (const SceneTileLayer::Cell& cell : tiles.cells) {
        const Affine place = node.world * Affine::translation({cell.centre.x, cell.centre.y, 0});
        for (const auto& [role, ofRole] : colliders[cell.tile]) {
            for (const Collider* collider : ofRole) {
                reading.spendPoints(collider->points.size(), tiles.name);
                objects[role].collision.push_back(shapeOf(*collider, place, scene.projection));
            }
        }
    }
    MapLayer& layer = reading.map().layers.emplace_back(MapLayer{{.name = tiles.name}});
    for (auto& [role, object] : objects) {
        object.id = node.key + "#" + tiles.name + "#" + std::string(keyOf(role));
        object.stated = role;
        object.shape = {ShapeKind::Area, object.collision.front().points};
        layer.objects.push_back(std::move(object));
    }
}

using TileSprites = std::vector<std::optional<std::uint32_t>>;

TileSprites drawTiles(const SceneNode& node, const SceneTileLayer& tiles, const PlanView& project, ArtBuilder* art)
{
    TileSprites sprites(tiles.tiles.size());
    for (std::size_t index = 0; art != nullptr && index < sprites.size(); ++index) {
        if (const std::optional<ScenePicture>& picture = tiles.tiles[index].picture) {
            const Affine place = Affine{node.world.x, node.world.y} * picture->place;
            const auto ours = [&](Vec3 way) { return Vec2{way.x, way.y} / project.unit; };
            const Vec3 corner = place({-picture->region.width / 2, -picture->region.height / 2, 0});
            sprites[index] = art->addSprite(
                {art->addImage({picture->image}), picture->region, ours(corner), ours(place.x), ours(place.y)});
        }
    }
    if (art == nullptr || !tiles.isVisible)
        return sprites;
    std::vector<SceneTileLayer::Cell> cells = tiles.cells;
    std::ranges::stable_sort(cells, {}, [](const auto& cell) { return std::pair(cell.centre.y, cell.centre.x); });
    for (const SceneTileLayer::Cell& cell : cells) {
        if (sprites[cell.tile])
            art->stamp(*sprites[cell.tile], project(node.world({cell.centre.x, cell.centre.y, 0})));
    }
    return sprites;
}

} // namespace

Shape shapeOf(const Collider& collider, const Affine& transform, const PlanView& projection)
{
    Shape shape{collider.form == Collider::Form::Polygon ? ShapeKind::Polygon : ShapeKind::Polyline, {}};
    for (const Vec3 point : collider.points)
        shape.points.push_back(projection(transform(point)));
    return shape;
}

void addTileLayer(const Scene& scene, NodeIndex index, const SceneTileLayer& tiles, const LayerRules& rules,
                  MapReading& reading)
{
    const SceneNode& node = scene[index];
    const PlanView& project = scene.projection;
    if (tiles.cells.empty() || project.is3d)
        return;
    const TileSprites sprites = drawTiles(node, tiles, project, reading.art());
    const Vec2 across = project(node.world.x * tiles.cellSize.x);
    const Vec2 down = project(node.world.y * tiles.cellSize.y);
    if (!tiles.isSquareGrid || across.y != 0 || down.x != 0 || across.x == 0 || down.y == 0)
        return addAsObjects(scene, node, tiles, rules, reading);

    // Our rows and columns run right and down, however the node is mirrored.
    const int signX = across.x < 0 ? -1 : 1;
    const int signY = down.y < 0 ? -1 : 1;
    LayerGrid grid{.cellSize = {std::abs(across.x), std::abs(down.y)}};
    const SceneTileLayer::Cell& first = tiles.cells.front();
    const Vec2 centreOfZero = first.centre - Vec2{first.x * tiles.cellSize.x, first.y * tiles.cellSize.y};
    grid.origin = project(node.world({centreOfZero.x, centreOfZero.y, 0})) - grid.cellSize / 2;
    const Affine toCells =
        Affine::translation({0.5, 0.5, 0}) * Affine::scaling({signX / tiles.cellSize.x, signY / tiles.cellSize.y, 1});

    // The first layer has every cell, so that any can be made a wall. A tile's further roles go on further layers.
    ForeignMap& map = reading.map();
    std::vector<std::vector<std::size_t>> mapTiles;
    for (const SceneTile& tile : tiles.tiles) {
        std::map<Role, std::vector<const Collider*>> byRole = collidersByRole(tile, rules);
        if (byRole.empty())
            byRole[Role::Ignore];
        std::vector<std::size_t>& indices = mapTiles.emplace_back();
        for (const auto& [role, colliders] : byRole) {
            if (const std::optional<std::uint32_t> sprite = sprites[mapTiles.size() - 1])
                reading.art()->setThumbnail(map.tiles.size(), *sprite);
            indices.push_back(map.tiles.size());
            MapTile& ours = map.tiles.emplace_back(MapTile{{.name = tile.name, .stated = role}});
            for (const Collider* collider : colliders)
                ours.collision.push_back(shapeOf(*collider, toCells, {}));
        }
    }
    std::vector<SceneTileLayer::Cell> cells = tiles.cells;
    std::ranges::stable_sort(cells, {}, [=](const auto& cell) { return std::pair(cell.y * signY, cell.x * signX); });
    std::vector<MapLayer> layers;
    for (const SceneTileLayer::Cell& cell : cells) {
        for (std::size_t layer = 0; layer < mapTiles[cell.tile].size(); ++layer) {
            if (layer == layers.size())
                layers.emplace_back(MapLayer{{.name = tiles.name}}).grid = grid;
            appendCell(layers[layer], cell.x * signX, cell.y * signY, mapTiles[cell.tile][layer]);
        }
    }
    std::ranges::move(layers, std::back_inserter(map.layers));
}

} // namespace patrol
