#pragma once

#include "core/geometry/segment_grid.h"

#include <span>
#include <vector>

namespace patrol {

/// Tells whether a point is in any of many polygons, by looking only at the edges that are level with it.
class SolidIndex {
public:
    SolidIndex(const std::vector<std::span<const Vec2>>& polygons, const GridAxis& rows);

    /// By the non-zero winding rule. A point on an outline may fall either way.
    bool contains(Vec2 point) const;

private:
    /// The edges that one polygon has in one row.
    struct Slice {
        double left = 0;
        double right = 0;
        std::size_t firstEdge = 0;
        std::size_t endEdge = 0;
    };

    GridAxis m_rows;
    std::vector<Segment> m_edges;
    std::vector<std::vector<Slice>> m_slicesByRow;
};

} // namespace patrol
