#pragma once

#include "core/analysis/exposure/cell_bits.h"
#include "core/analysis/exposure/sight_mesh.h"
#include "core/geometry/segment.h"

#include <span>

namespace patrol {

/// The samples that a shape must not reach through a wall: those where the player fits, with open floor
/// behind a wall within `reach`.
struct LeakGuard {
    LeakGuard(const CellGrid& grid, const WallIndex& movementWalls, double playerRadius, double reach);

    std::size_t footprint() const { return bytes; }

    const WallIndex& walls;
    CellBits atRisk;
    std::size_t bytes;
};

/// Finds the samples of a grid that lie in a shape, a word of a row at a time. Shapes include their outlines.
class ShapeRaster {
public:
    explicit ShapeRaster(const CellGrid& grid)
        : m_grid(grid), m_cellsPerUnit(1 / grid.cell), m_strip(static_cast<std::size_t>(grid.rows))
    {
    }

    /// The part of the polygon that is within `range` of `centre`.
    void fillPolygon(std::span<const OutlineCorner> outline, Vec2 centre, double range, CellBits& bits);
    /// All within `radius` of the segment, which may be a point. With a guard, only on this side of the walls.
    /// With a view, only within its range.
    void fillCapsule(const Segment& spine, double radius, const LeakGuard* guard, CellBits& bits,
                     const ViewCone* view = nullptr) const;

    /// The samples that may be within `radius` of the area.
    CellBox boxAround(const Rect& area, double radius) const;

private:
    Vec2 inCells(Vec2 place) const { return (place - m_grid.origin) * m_cellsPerUnit; }
    void flipRightOf(Vec2 from, Vec2 to, CellSpan rows);

    CellGrid m_grid;
    double m_cellsPerUnit;
    std::vector<CellBits::Word> m_strip; ///< A word for each row. Clear between calls.
};

} // namespace patrol
