#pragma once

#include "core/navigation/mesh/triangulation.h"

#include <vector>

namespace patrol {

/// An exact point on the floor.
struct MeshLocation {
    Vec2 point;
    MeshIndex cell = noIndex;
};

/// The floor as convex cells, in whole grains. A cell's edges are consecutive and turn the positive way round it.
struct NavMesh {
    struct Edge {
        Vec2 from;
        MeshIndex next = noIndex;
        MeshIndex twin = noIndex;   ///< The same edge in the neighbouring cell; none along a wall.
        MeshIndex corner = noIndex; ///< The one at `from`, if there is one.
        MeshIndex cell = noIndex;
    };

    struct Cell {
        MeshIndex firstEdge = noIndex;
        MeshIndex endEdge = noIndex;
        MeshIndex island = noIndex; ///< Cells are joined by a way if, and only if, this is equal.
        MeshIndex wayOut = noIndex; ///< In a dead end: the edge that leads toward its mouth.
    };

    /// Where a wall juts into the floor. Shortest paths turn nowhere else.
    struct Corner {
        Vec2 at;
        Vec2 before; ///< The wall runs from here to `at`, and on to `after`, with the floor on its positive side.
        Vec2 after;
        MeshIndex firstEdge = noIndex; ///< Of those that leave `at`, in the positive turn.
        MeshIndex lastEdge = noIndex;
    };

    /// The floor is what lies inside an odd number of the triangulation's borders.
    explicit NavMesh(const Triangulation& triangulation);

    /// More than one if the mesh location is on an edge or a vertex.
    std::vector<MeshIndex> cellsTouching(const MeshLocation& location) const;

    Vec2 endOf(MeshIndex edge) const { return edges[edges[edge].next].from; }
    MeshIndex previous(MeshIndex edge) const
    {
        const Cell& cell = cells[edges[edge].cell];
        return (edge == cell.firstEdge ? cell.endEdge : edge) - 1;
    }

    std::vector<Edge> edges;
    std::vector<Cell> cells;
    std::vector<Corner> corners;
    std::vector<MeshIndex> cellOfTriangle; ///< None for a triangle off the floor.
};

} // namespace patrol
