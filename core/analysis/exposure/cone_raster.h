#pragma once

#include "core/analysis/exposure/cell_bits.h"
#include "core/geometry/segment.h"
#include "core/perception/vision.h"

#include <vector>

namespace patrol {

class ConvexRows;

/// Finds all the samples of a grid that sees() holds for, a row at a time instead of a ray for each: it fills the
/// cone, and then erases the shadow of each wall.
class ConeRaster {
public:
    /// Without walls, it serves for hearing too.
    ConeRaster(const CellGrid& grid, const WallIndex* walls);

    /// Adds what the cone covers to `frame`. `viewer` numbers the guard, whose nearby walls are kept between calls.
    void paint(std::size_t viewer, const ViewCone& cone, CellBits& frame);

private:
    struct Surroundings {
        Vec2 centre;
        double range = -1;
        std::vector<Segment> edges; ///< In cells.
    };

    Vec2 inCells(Vec2 place) const { return (place - m_grid.origin) / m_grid.cell; }
    void aim(const ViewCone& cone);
    void fillCone();
    void erase(const ConvexRows& shape, double top, double bottom);
    bool castShadows(Surroundings& surroundings, const ViewCone& cone);
    void lookAround(Surroundings& surroundings, const ViewCone& cone) const;
    bool mayCastShadow(Vec2 a, Vec2 b) const;
    void castShadow(Vec2 a, Vec2 b);
    void testEachSample(const ViewCone& cone);

    CellGrid m_grid;
    const WallIndex* m_walls;
    std::vector<Surroundings> m_surroundings;

    // The cone in hand, in cells.
    Vec2 m_eye;
    Vec2 m_facing;
    double m_range = 0;
    double m_angle = 360;
    Vec2 m_halfTurn{-1, 0};
    Vec2 m_firstSide; ///< The normals of the cone's two sides, pointing into it.
    Vec2 m_secondSide;
    ColumnSpan m_rows;
    std::vector<ColumnSpan> m_filled; ///< For each row, the stretch outside which m_lit is clear.
    CellBits m_lit;
};

} // namespace patrol
