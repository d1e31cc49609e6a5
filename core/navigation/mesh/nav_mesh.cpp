#include "core/navigation/mesh/nav_mesh.h"

#include <algorithm>

namespace patrol {

namespace {

std::vector<bool> floorTriangles(const Triangulation& triangulation)
{
    std::vector<bool> floor(triangulation.edgeCount() / 3);
    std::vector<bool> reached(floor.size());
    MeshIndex outermost = 0;
    while (triangulation.twin(outermost) != noIndex)
        ++outermost;
    reached[outermost / 3] = true;
    for (std::vector<MeshIndex> open{outermost / 3}; !open.empty();) {
        const MeshIndex triangle = open.back();
        open.pop_back();
        for (MeshIndex edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            const MeshIndex twin = triangulation.twin(edge);
            if (twin != noIndex && !reached[twin / 3]) {
                reached[twin / 3] = true;
                floor[twin / 3] = floor[triangle] != triangulation.isBorder(edge);
                open.push_back(twin / 3);
            }
        }
    }
    return floor;
}

/// Hertel and Mehlhorn's method: takes out each edge that is not needed for convexity, longest first. Gives for each
/// edge that is left the next one round its cell, and noIndex for the others.
std::vector<MeshIndex> convexRings(const Triangulation& triangulation)
{
    const std::vector<bool> floor = floorTriangles(triangulation);
    std::vector<MeshIndex> next(triangulation.edgeCount(), noIndex);
    std::vector<MeshIndex> previous(next.size());
    std::vector<std::pair<double, MeshIndex>> inner;
    for (MeshIndex edge = 0; edge < next.size(); ++edge) {
        if (!floor[edge / 3])
            continue;
        next[edge] = Triangulation::next(edge);
        previous[edge] = Triangulation::previous(edge);
        if (!triangulation.isBorder(edge) && edge < triangulation.twin(edge))
            inner.emplace_back(-distanceSquared(triangulation.origin(edge), triangulation.origin(next[edge])), edge);
    }
    std::ranges::sort(inner);

    const auto staysConvex = [&](MeshIndex edge, MeshIndex twin) {
        return orient2d(triangulation.origin(previous[edge]), triangulation.origin(edge),
                        triangulation.origin(next[next[twin]])) >= 0;
    };
    const auto bypass = [&](MeshIndex edge, MeshIndex twin) {
        next[previous[edge]] = next[twin];
        previous[next[twin]] = previous[edge];
    };
    for (const auto& [rank, edge] : inner) {
        const MeshIndex twin = triangulation.twin(edge);
        if (next[edge] != twin && next[twin] != edge && staysConvex(edge, twin) && staysConvex(twin, edge)) {
            bypass(edge, twin);
            bypass(twin, edge);
            next[edge] = next[twin] = noIndex;
        }
    }
    return next;
}

/// Gives a triangle, and those that were merged with it, to the newest cell.
void claimTriangles(NavMesh& mesh, const Triangulation& triangulation, const std::vector<MeshIndex>& rings,
                    std::vector<MeshIndex>& open)
{
    while (!open.empty()) {
        const MeshIndex triangle = open.back();
        open.pop_back();
        mesh.cellOfTriangle[triangle] = static_cast<MeshIndex>(mesh.cells.size() - 1);
        for (MeshIndex edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (rings[edge] == noIndex && mesh.cellOfTriangle[triangulation.twin(edge) / 3] == noIndex)
                open.push_back(triangulation.twin(edge) / 3);
        }
    }
}

void makeCells(NavMesh& mesh, const Triangulation& triangulation)
{
    const std::vector<MeshIndex> rings = convexRings(triangulation);
    std::vector<MeshIndex> renumbered(rings.size(), noIndex);
    std::vector<MeshIndex> triangles;
    mesh.cellOfTriangle.assign(rings.size() / 3, noIndex);
    for (MeshIndex start = 0; start < rings.size(); ++start) {
        if (rings[start] == noIndex || renumbered[start] != noIndex)
            continue;
        const auto firstEdge = static_cast<MeshIndex>(mesh.edges.size());
        for (MeshIndex edge = start; renumbered[edge] == noIndex; edge = rings[edge]) {
            renumbered[edge] = static_cast<MeshIndex>(mesh.edges.size());
            mesh.edges.push_back({.from = triangulation.origin(edge),
                                  .next = renumbered[edge] + 1,
                                  .twin = triangulation.isBorder(edge) ? noIndex : triangulation.twin(edge),
                                  .cell = static_cast<MeshIndex>(mesh.cells.size())});
        }
        mesh.edges.back().next = firstEdge;
        mesh.cells.push_back({firstEdge, static_cast<MeshIndex>(mesh.edges.size())});
        triangles.push_back(start / 3);
        claimTriangles(mesh, triangulation, rings, triangles);
    }
    for (NavMesh::Edge& edge : mesh.edges) {
        if (edge.twin != noIndex)
            edge.twin = renumbered[edge.twin];
    }
}

void findCorners(NavMesh& mesh)
{
    const auto following = [&](MeshIndex edge) { return mesh.edges[mesh.previous(edge)].twin; };
    for (MeshIndex first = 0; first < mesh.edges.size(); ++first) {
        if (mesh.edges[first].twin != noIndex)
            continue;
        MeshIndex last = first;
        while (following(last) != noIndex)
            last = following(last);
        const NavMesh::Corner corner{mesh.edges[first].from, mesh.edges[mesh.previous(last)].from, mesh.endOf(first),
                                     first, last};
        if (orient2d(corner.before, corner.at, corner.after) >= 0)
            continue;
        for (MeshIndex edge = first; edge != noIndex; edge = following(edge))
            mesh.edges[edge].corner = static_cast<MeshIndex>(mesh.corners.size());
        mesh.corners.push_back(corner);
    }
}

/// Calls `visit(edge, neighbour)` for each edge of the cell that leads to another.
template <typename Visitor>
void forEachDoor(const NavMesh& mesh, MeshIndex cell, const Visitor& visit)
{
    for (MeshIndex edge = mesh.cells[cell].firstEdge; edge < mesh.cells[cell].endEdge; ++edge) {
        if (const MeshIndex twin = mesh.edges[edge].twin; twin != noIndex)
            visit(edge, mesh.edges[twin].cell);
    }
}

void findIslands(NavMesh& mesh)
{
    std::vector<MeshIndex> open;
    for (MeshIndex island = 0; island < mesh.cells.size(); ++island) {
        const auto claim = [&](MeshIndex, MeshIndex cell) {
            if (mesh.cells[cell].island == noIndex) {
                mesh.cells[cell].island = island;
                open.push_back(cell);
            }
        };
        for (claim(noIndex, island); !open.empty();) {
            const MeshIndex cell = open.back();
            open.pop_back();
            forEachDoor(mesh, cell, claim);
        }
    }
}

/// Peels off cells that have one door left, until only those on loops remain.
void findDeadEnds(NavMesh& mesh)
{
    std::vector<int> doors(mesh.cells.size());
    std::vector<MeshIndex> leaves;
    for (MeshIndex cell = 0; cell < mesh.cells.size(); ++cell) {
        forEachDoor(mesh, cell, [&](MeshIndex, MeshIndex) { ++doors[cell]; });
        if (doors[cell] == 1)
            leaves.push_back(cell);
    }
    while (!leaves.empty()) {
        const MeshIndex leaf = leaves.back();
        leaves.pop_back();
        forEachDoor(mesh, leaf, [&](MeshIndex edge, MeshIndex neighbour) {
            if (mesh.cells[neighbour].wayOut != noIndex)
                return;
            mesh.cells[leaf].wayOut = edge;
            if (--doors[neighbour] == 1)
                leaves.push_back(neighbour);
        });
    }
}

} // namespace

NavMesh::NavMesh(const Triangulation& triangulation)
{
    makeCells(*this, triangulation);
    findCorners(*this);
    findIslands(*this);
    findDeadEnds(*this);
}

std::vector<MeshIndex> NavMesh::cellsTouching(const MeshLocation& location) const
{
    std::vector<MeshIndex> touching{location.cell};
    for (std::size_t i = 0; i < touching.size(); ++i) {
        forEachDoor(*this, touching[i], [&](MeshIndex edge, MeshIndex neighbour) {
            const Vec2 from = edges[edge].from;
            const Vec2 to = endOf(edge);
            if (orient2d(from, to, location.point) == 0 && dot(from - location.point, to - location.point) <= 0 &&
                std::ranges::count(touching, neighbour) == 0)
                touching.push_back(neighbour);
        });
    }
    return touching;
}

} // namespace patrol
