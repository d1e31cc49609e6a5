#pragma once

#include "core/navigation/mesh/exact_point.h"

#include <array>
#include <deque>
#include <utility>
#include <vector>

namespace patrol {

/// A constrained Delaunay triangulation of exact points, inside a square that is larger than any level.
///
/// Edges have a direction, and triangle t is made of edges 3t to 3t + 2, which turn the positive way round it.
/// GEOS is not used because it needs valid polygons, and outlines that were rounded to whole grains may touch and
/// cross.
class Triangulation {
public:
    Triangulation();

    /// Returns the vertex that is there. Points must all come before borders, and are quickest near the last one.
    MeshIndex addPoint(Vec2 point);
    /// Makes the segment between two vertices a border, or no longer one if it was.
    void toggleBorder(MeshIndex from, MeshIndex to);

    /// An edge of a triangle that holds the point, found by walking from the triangle of `start`.
    MeshIndex locate(Vec2 point, MeshIndex start) const;

    static MeshIndex next(MeshIndex edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static MeshIndex previous(MeshIndex edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    MeshIndex edgeCount() const { return static_cast<MeshIndex>(m_edges.size()); }
    Vec2 origin(MeshIndex edge) const { return m_points[m_edges[edge].origin]; }
    /// The same edge in the neighbouring triangle; noIndex on the square's sides.
    MeshIndex twin(MeshIndex edge) const { return m_edges[edge].twin; }
    bool isBorder(MeshIndex edge) const { return m_edges[edge].border; }

private:
    struct Edge {
        MeshIndex origin = noIndex;
        MeshIndex twin = noIndex;
        bool border = false;
    };
    /// An edge by its two vertices, which outlast flips as its index does not.
    using Link = std::pair<MeshIndex, MeshIndex>;

    void setEdge(MeshIndex index, const Edge& edge);
    template <std::size_t Count>
    void fanOut(MeshIndex centre, const std::array<MeshIndex, Count>& rim, const std::array<MeshIndex, Count>& places);
    bool canFlip(MeshIndex edge) const;
    bool shouldFlip(MeshIndex edge) const;
    void flip(MeshIndex edge);
    void restoreDelaunay(bool aroundNewPoint);

    Link linkOf(MeshIndex edge) const { return {m_edges[edge].origin, m_edges[next(edge)].origin}; }
    MeshIndex edgeOf(Link link) const;
    MeshIndex edgeToward(MeshIndex from, Vec2 target) const;
    void toggle(MeshIndex edge);
    void advanceBorder(Link border, std::vector<Link>& pending);
    void untangle(Link border, MeshIndex crossed, std::vector<Link>& pending);
    void flipAway(Link border, std::deque<Link> crossing);

    std::vector<Vec2> m_points;
    std::vector<MeshIndex> m_edgeFrom; ///< One of the edges that leave each vertex.
    std::vector<Edge> m_edges;
    std::vector<MeshIndex> m_suspects; ///< Edges that may not be Delaunay.
};

/// The outlines become borders.
Triangulation triangulate(const std::vector<Outline>& outlines);

} // namespace patrol
