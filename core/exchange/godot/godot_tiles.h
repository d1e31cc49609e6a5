#pragma once

#include "core/exchange/godot/godot_tree.h"

namespace patrol {

/// Reads the nodes that place things on a grid.
class GodotTiles {
public:
    GodotTiles(GodotProject& project, SceneBudget& budget) : m_project(project), m_budget(budget) {}

    /// Of a TileMapLayer, or a TileMap of either Godot.
    std::vector<SceneTileLayer> layersOf(const GodotNode& node);
    /// Of a GridMap's cells, in its own space.
    std::vector<Collider> collidersOfGridMap(const GodotNode& node);

private:
    struct CellId;
    using Keyed = std::map<std::string_view, const GodotValue*>;

    /// A resource's properties, which may be thousands, in order of key.
    const Keyed& keyed(const GodotResource& resource);
    GodotSetting find(const GodotResource& resource, const std::string& key);

    SceneTileLayer layerOf(const GodotNode& node, const std::string& prefix, std::string_view cells);
    SceneTile tileOf(const GodotResource& tileSet, const CellId& id);
    SceneTile godot3TileOf(const GodotNode& node, const GodotResource& tileSet, const CellId& id, Vec2 cellSize);

    GodotProject& m_project;
    SceneBudget& m_budget;
    std::map<const GodotSection*, Keyed> m_keyed;
};

} // namespace patrol
