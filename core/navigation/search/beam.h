#pragma once

#include "core/navigation/mesh/nav_mesh.h"

#include <algorithm>

// How light spreads over the mesh. A beam's sides point at exact points, so what it lights is decided exactly.
namespace patrol {

/// The directions from an eye that lie between `low` and `high`, in the positive turn.
struct Beam {
    Vec2 low;
    Vec2 high;
    MeshIndex entry = noIndex; ///< The edge by which it is about to enter a cell.

    bool holds(Vec2 eye, Vec2 point) const { return orient2d(eye, low, point) >= 0 && orient2d(eye, high, point) <= 0; }
};

/// Lights a cell's far side, which is the edges from `edge` up to, but not including, `end`. It calls
/// `lightEdge(edge, low, high)` for each lit part of an edge, and `lightVertex(edge)` for each edge whose start is lit.
template <typename EdgeVisitor, typename VertexVisitor>
void shineAcross(const NavMesh& mesh, Vec2 eye, const Beam& beam, MeshIndex edge, MeshIndex end,
                 const EdgeVisitor& lightEdge, const VertexVisitor& lightVertex)
{
    for (double side = 0; (side = orient2d(eye, beam.low, mesh.endOf(edge))) <= 0;) {
        edge = mesh.edges[edge].next;
        if (side == 0)
            lightVertex(edge);
    }
    Vec2 low = beam.low;
    double side = 0;
    for (; (side = orient2d(eye, beam.high, mesh.endOf(edge))) < 0; low = mesh.edges[edge].from) {
        lightEdge(edge, low, mesh.endOf(edge));
        edge = mesh.edges[edge].next;
        lightVertex(edge);
    }
    lightEdge(edge, low, beam.high);
    for (; side == 0 && (edge = mesh.edges[edge].next) != end; side = orient2d(eye, beam.high, mesh.endOf(edge)))
        lightVertex(edge);
}

/// A corner's shadow lies between its wall and straight on, for light that grazes it from `source`. This calls
/// `visit(beam, edge)` for its part in each cell round the corner, with that cell's edge that leaves the corner.
template <typename Visitor>
void forEachPartOfShadow(const NavMesh& mesh, const NavMesh::Corner& corner, Vec2 source, const Visitor& visit)
{
    const Vec2 straightOn = corner.at * 2 - source;
    const bool wallIsLow = orient2d(corner.at, straightOn, corner.after) < 0;
    for (MeshIndex edge = wallIsLow ? corner.firstEdge : corner.lastEdge;;) {
        const NavMesh::Edge& arriving = mesh.edges[mesh.previous(edge)];
        Beam beam{mesh.endOf(edge), arriving.from};
        const double left =
            wallIsLow ? orient2d(corner.at, beam.high, straightOn) : orient2d(corner.at, straightOn, beam.low);
        if (left < 0)
            (wallIsLow ? beam.high : beam.low) = straightOn;
        visit(beam, edge);
        if (left <= 0)
            return;
        edge = wallIsLow ? arriving.twin : mesh.edges[mesh.edges[edge].twin].next;
    }
}

/// Whether light from `source` passes the corner and leaves a shadow behind it.
inline bool castsShadow(const NavMesh::Corner& corner, Vec2 source)
{
    const double before = orient2d(source, corner.at, corner.before);
    const double after = orient2d(source, corner.at, corner.after);
    return (after < 0 && before <= 0) || (before > 0 && after >= 0);
}

/// The length of the shortest way to the goal through the lit part of the beam's edge, were there no walls.
inline double leastWayThrough(const NavMesh& mesh, Vec2 eye, const Beam& beam, Vec2 goal)
{
    const Vec2 onEdge = mesh.edges[beam.entry].from - eye;
    const Vec2 along = mesh.endOf(beam.entry) - mesh.edges[beam.entry].from;
    Vec2 target = goal - eye;
    if (const double beyond = cross(along, target - onEdge); beyond < 0) // It is mirrored to the edge's far side.
        target -= perpendicular(along) * (2 * beyond / lengthSquared(along));
    const bool belowBeam = cross(beam.low - eye, target) < 0;
    const bool aboveBeam = cross(beam.high - eye, target) > 0;
    if (belowBeam == aboveBeam)
        return length(target);
    const Vec2 side = (belowBeam ? beam.low : beam.high) - eye;
    const double share = cross(onEdge, side) / cross(side, along);
    const Vec2 through = onEdge + along * std::min(std::max(0.0, share), 1.0);
    return length(through) + distance(through, target);
}

} // namespace patrol
