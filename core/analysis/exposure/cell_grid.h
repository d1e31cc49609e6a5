#pragma once

#include "core/geometry/rect.h"
#include "core/model/level.h"

#include <cstdint>
#include <optional>

namespace patrol {

/// Row by row, from the top left.
using CellIndex = std::uint32_t;

/// Evenly spaced sample places, each of which stands for the square cell around it.
struct CellGrid {
    Vec2 origin; ///< The first sample.
    double cell = 1;
    int columns = 0;
    int rows = 0;

    /// Cells that tile the area. Throws AnalysisError if there would be too many.
    static CellGrid tiling(const Rect& area, double cell);
    /// Samples on the area's own corner and edges, and so on the middle line of a tile map's corridors.
    static CellGrid lattice(const Rect& area, double cell);

    CellIndex size() const { return static_cast<CellIndex>(columns * rows); }
    bool holds(int column, int row) const { return column >= 0 && column < columns && row >= 0 && row < rows; }
    CellIndex index(int column, int row) const { return static_cast<CellIndex>(row * columns + column); }
    int columnOf(CellIndex index) const { return static_cast<int>(index) % columns; }
    int rowOf(CellIndex index) const { return static_cast<int>(index) / columns; }

    Vec2 place(int column, int row) const { return {origin.x + column * cell, origin.y + row * cell}; }
    Vec2 place(CellIndex index) const { return place(columnOf(index), rowOf(index)); }
    CellIndex nearest(Vec2 place) const;
    /// What the cells cover together.
    Rect area() const { return {origin.x - cell / 2, origin.y - cell / 2, columns * cell, rows * cell}; }

    bool operator==(const CellGrid&) const = default;
};

/// `wanted` if there is one, else a power of two that is fine against the guards' sight, as far as the level's size
/// allows.
double cellSizeFor(const Level& level, std::optional<double> wanted);

} // namespace patrol
