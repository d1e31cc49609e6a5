#include "core/navigation/floor.h"

#include <algorithm>

namespace patrol {

namespace {

std::vector<MeshIndex> shoreEdgesOf(const NavMesh& mesh)
{
    std::vector<MeshIndex> shore;
    for (MeshIndex edge = 0; edge < mesh.edges.size(); ++edge) {
        if (mesh.edges[edge].twin == noIndex)
            shore.push_back(edge);
    }
    return shore;
}

std::vector<Segment> segmentsOf(const NavMesh& mesh, const std::vector<MeshIndex>& edges)
{
    std::vector<Segment> segments;
    segments.reserve(edges.size());
    for (const MeshIndex edge : edges)
        segments.push_back({mesh.edges[edge].from, mesh.endOf(edge)});
    return segments;
}

} // namespace

Floor::Floor(const std::vector<Outline>& plan)
    : m_triangulation(triangulate(plan)), m_mesh(m_triangulation), m_landmarks(m_mesh),
      m_shoreEdges(shoreEdgesOf(m_mesh)), m_shore(segmentsOf(m_mesh, m_shoreEdges), 1)
{
    std::vector<Vec2> corners;
    for (const NavMesh::Corner& corner : m_mesh.corners)
        corners.push_back(corner.at);
    plantSignposts(Rect::around(corners).grown(1));
}

void Floor::plantSignposts(const Rect& area)
{
    const auto slices = static_cast<std::size_t>(std::sqrt(static_cast<double>(m_mesh.cells.size()))) / 2 + 1;
    m_columns = {area.x, static_cast<double>(slices) / area.width, slices};
    m_rows = {area.y, static_cast<double>(slices) / area.height, slices};
    for (std::size_t row = 0; row < slices; ++row) {
        MeshIndex edge = row == 0 ? 0 : m_signposts[(row - 1) * slices];
        for (std::size_t column = 0; column < slices; ++column) {
            const Vec2 middle = lerp({m_columns.startOf(column), m_rows.startOf(row)},
                                     {m_columns.startOf(column + 1), m_rows.startOf(row + 1)}, 0.5);
            edge = m_triangulation.locate(onLattice(middle), edge);
            m_signposts.push_back(edge);
        }
    }
}

std::optional<Foothold> Floor::footholdAt(Vec2 point) const
{
    const Vec2 rounded = onLattice(point);
    const MeshIndex start = m_signposts[m_rows.sliceOf(point.y) * m_columns.slices + m_columns.sliceOf(point.x)];
    const MeshIndex cell = m_mesh.cellOfTriangle[m_triangulation.locate(rounded, start) / 3];
    return cell == noIndex ? std::nullopt : std::optional(Foothold{rounded, cell});
}

template <typename Visitor>
void Floor::forEachShoreNear(Vec2 point, double reach, const Visitor& visit) const
{
    m_shore.forEachAlong({point, point}, reach, [&](const Segment& shore) {
        if (const double squared = distanceSquared(shore, point); squared <= reach * reach)
            visit(Sighting{std::sqrt(squared), m_shoreEdges[m_shore.indexOf(shore)]});
    });
}

/// The edge's nearest point is seldom on the lattice, so this tries the lattice points just inside it.
Foothold Floor::footholdBeside(MeshIndex edge, Vec2 point) const
{
    const Segment shore{m_mesh.edges[edge].from, m_mesh.endOf(edge)};
    const Vec2 nearest = closestPoint(shore, point);
    const Vec2 inward = perpendicular(normalised(shore.to - shore.from));
    const Vec2 towardMiddle = normalised(lerp(shore.from, shore.to, 0.5) - nearest);
    const bool nearerStart = distanceSquared(nearest, shore.from) < distanceSquared(nearest, shore.to);
    const Foothold end{nearerStart ? shore.from : shore.to, m_mesh.edges[edge].cell};
    for (double shift = 0; shift < distance(nearest, end.point); shift = 4 * shift + 1) {
        const auto foothold = footholdAt(nearest + inward + towardMiddle * shift);
        if (foothold && islandOf(*foothold) == islandOf(end))
            return *foothold;
    }
    return end;
}

std::vector<Foothold> Floor::footholdsAround(Vec2 point, double reach, const std::function<bool(Vec2)>& reachable) const
{
    std::vector<Sighting> sightings;
    forEachShoreNear(point, reach, [&](const Sighting& sighting) { sightings.push_back(sighting); });
    std::ranges::sort(sightings);
    sightings.erase(std::unique(sightings.begin(), sightings.end()), sightings.end());

    constexpr double aboutAsNear = 3;
    constexpr double sameSideCosine = 0.1;
    std::vector<Foothold> footholds;
    for (const Sighting& sighting : sightings) {
        if (sighting.distance > reach)
            break;
        const Foothold found = footholdBeside(sighting.edge, point);
        const auto onSameSide = [&](const Foothold& kept) {
            return kept.point == found.point ||
                   dot(normalised(kept.point - point), normalised(found.point - point)) > sameSideCosine;
        };
        if (std::ranges::none_of(footholds, onSameSide) && reachable(found.point)) {
            footholds.push_back(found);
            reach = std::min(reach, aboutAsNear * sighting.distance);
        }
    }
    return footholds;
}

Foothold Floor::nearestOn(MeshIndex island, Vec2 point) const
{
    Sighting nearest{HUGE_VAL, noIndex};
    for (double reach = 1 / m_columns.slicesPerUnit; nearest.edge == noIndex; reach *= 2) {
        forEachShoreNear(point, reach, [&](const Sighting& sighting) {
            if (m_mesh.cells[m_mesh.edges[sighting.edge].cell].island == island)
                nearest = std::min(nearest, sighting);
        });
    }
    return footholdBeside(nearest.edge, point);
}

} // namespace patrol
