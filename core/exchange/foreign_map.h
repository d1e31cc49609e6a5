#pragma once

#include "core/base/diagnostic.h"
#include "core/exchange/import_options.h"
#include "core/geometry/rect.h"
#include "core/model/route.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// A map as its author drew and labelled it, in tiles, before anything has a role. Every reader gives one of these.
namespace patrol {

/// What a layer, an object or a tile is called.
struct Labels {
    std::string name;
    std::string className;
    Json::Object properties;
    Role presumed = Role::None; ///< What the format itself says of the class, where its words say nothing.
};

enum class ShapeKind : std::uint8_t {
    Point,
    Area, ///< A rectangle, an ellipse or a picture: it has an outline, but it may well just mark a place.
    Polygon,
    Polyline,
};

struct Shape {
    ShapeKind kind = ShapeKind::Point;
    std::vector<Vec2> points; ///< Never empty.

    static Shape of(const Rect& box)
    {
        return {ShapeKind::Area, {box.least(), {box.right(), box.y}, box.greatest(), {box.x, box.bottom()}}};
    }

    Vec2 centre() const { return Rect::around(points).centre(); }
    bool isDrawnLine() const { return kind == ShapeKind::Polygon || kind == ShapeKind::Polyline; }
};

/// A property that points at another object.
struct ObjectReference {
    std::string property;
    std::string id;
};

struct MapObject : Labels {
    std::string id; ///< May be empty.
    Shape shape;
    std::vector<Shape> collision; ///< Of the tile that it shows.
    std::vector<ObjectReference> references;
    std::optional<Route> path; ///< Waypoints that it carries as data, apart from its shape.
    bool isCaption = false;

    bool isLine() const { return path || shape.isDrawnLine(); }
};

/// Its name, if it has one, is its tileset's and its number there: "dungeon#12".
struct MapTile : Labels {
    std::vector<Shape> collision; ///< From its cell's least corner.
};

/// A rectangle of cells, row by row. Each is 0 for none, or one more than an index into the map's tiles.
struct TileBlock {
    int x = 0;
    int y = 0;
    int width = 0;
    std::vector<std::uint32_t> cells;
};

/// Cells side by side in a row, from `first` up to but not including `end`.
struct CellRun {
    int y = 0;
    int first = 0;
    int end = 0;

    std::size_t length() const { return static_cast<std::size_t>(end - first); }
};

/// Calls `visit` with each longest run of one tile, and that tile's index.
template <typename Visitor>
void forEachRun(const TileBlock& block, const Visitor& visit)
{
    int y = block.y;
    for (auto row = block.cells.begin(); row != block.cells.end(); row += block.width, ++y) {
        for (int first = 0, end = 0; first < block.width; first = end) {
            while (end < block.width && row[end] == row[first])
                ++end;
            if (row[first] != 0)
                visit(CellRun{y, block.x + first, block.x + end}, std::size_t{row[first] - 1});
        }
    }
}

/// Where a layer's cells lie.
struct LayerGrid {
    Vec2 origin;
    double cellSize = 1;

    Vec2 at(Vec2 cell) const { return origin + cell * cellSize; }
    bool operator==(const LayerGrid&) const = default;
};

struct MapLayer : Labels {
    std::optional<std::size_t> group; ///< The layer that holds it, which comes earlier.
    std::vector<MapObject> objects;
    std::vector<TileBlock> blocks;
    LayerGrid grid;
    bool holdsTerrain = false; ///< Its cells are the walls, if nothing in the map is called one.
};

struct ForeignMap {
    std::filesystem::path file;
    std::string name;
    Rect extent;
    bool endless = false;     ///< It has no edge, so the bounds grow to hold whatever is placed.
    bool canHaveWalls = true; ///< If not, there is nothing for a level to follow.
    std::vector<MapTile> tiles;
    std::vector<MapLayer> layers;
    std::vector<std::string> levels; ///< Of the project that it is one of.
    Warnings warnings;
};

} // namespace patrol
