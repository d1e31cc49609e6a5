#pragma once

#include "core/geometry/segment_grid.h"
#include "core/navigation/search/landmarks.h"

#include <functional>
#include <optional>

namespace patrol {

/// A navigation mesh, and the means to find places on it. Everything is measured in grains.
class Floor {
public:
    explicit Floor(const std::vector<Outline>& plan);

    const NavMesh& mesh() const { return m_mesh; }
    const Landmarks& landmarks() const { return m_landmarks; }
    MeshIndex islandOf(const MeshLocation& location) const { return m_mesh.cells[location.cell].island; }

    /// Nothing if the point is off the floor.
    std::optional<MeshLocation> locationAt(Vec2 point) const;
    /// For a point just off the floor: the nearest `reachable` place on each side of it, the nearest first.
    std::vector<MeshLocation> locationsAround(Vec2 point, double reach,
                                              const std::function<bool(Vec2)>& reachable) const;
    /// The nearest place on an island's boundary.
    MeshLocation nearestOn(MeshIndex island, Vec2 point) const;

private:
    struct Sighting {
        double distance = 0;
        MeshIndex edge = noIndex;

        auto operator<=>(const Sighting&) const = default;
    };

    template <typename Visitor>
    void forEachBoundaryEdgeNear(Vec2 point, double reach, const Visitor& visit) const;
    MeshLocation locationBeside(MeshIndex edge, Vec2 point) const;
    void placeWalkStarts(const Rect& area);

    Triangulation m_triangulation;
    NavMesh m_mesh;
    Landmarks m_landmarks;
    std::vector<MeshIndex> m_boundaryEdges; ///< Those along a wall or the bounds, in the order of the grid's segments.
    SegmentGrid m_boundary;
    GridAxis m_columns;
    GridAxis m_rows;
    std::vector<MeshIndex> m_walkStarts; ///< For each square of a grid, a triangle's edge from which to start a walk.
};

} // namespace patrol
