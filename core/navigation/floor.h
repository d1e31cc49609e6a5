#pragma once

#include "core/geometry/segment_grid.h"
#include "core/navigation/landmarks.h"

#include <functional>
#include <optional>

namespace patrol {

/// A navigation mesh, and the means to find places on it. Everything is measured in grains.
class Floor {
public:
    explicit Floor(const std::vector<Outline>& plan);

    const NavMesh& mesh() const { return m_mesh; }
    const Landmarks& landmarks() const { return m_landmarks; }
    MeshIndex islandOf(const Foothold& foothold) const { return m_mesh.cells[foothold.cell].island; }

    /// Nothing if the point is off the floor.
    std::optional<Foothold> footholdAt(Vec2 point) const;
    /// For a point just off the floor: the nearest `reachable` place on each side of it, the nearest first.
    std::vector<Foothold> footholdsAround(Vec2 point, double reach, const std::function<bool(Vec2)>& reachable) const;
    /// The nearest place on an island's shore.
    Foothold nearestOn(MeshIndex island, Vec2 point) const;

private:
    struct Sighting {
        double distance = 0;
        MeshIndex edge = noIndex;

        auto operator<=>(const Sighting&) const = default;
    };

    template <typename Visitor>
    void forEachShoreNear(Vec2 point, double reach, const Visitor& visit) const;
    Foothold footholdBeside(MeshIndex edge, Vec2 point) const;
    void plantSignposts(const Rect& area);

    Triangulation m_triangulation;
    NavMesh m_mesh;
    Landmarks m_landmarks;
    std::vector<MeshIndex> m_shoreEdges; ///< Those along a wall or the bounds, in the order of the grid's segments.
    SegmentGrid m_shore;
    GridAxis m_columns;
    GridAxis m_rows;
    std::vector<MeshIndex> m_signposts; ///< For each square of a grid, a triangle's edge from which to start a walk.
};

} // namespace patrol
