#include "core/navigation/floor.h"

#include <algorithm>

namespace patrol {

namespace {

std::vector<MeshIndex> boundaryEdgesOf(const NavMesh& mesh)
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
      m_boundaryEdges(boundaryEdgesOf(m_mesh)), m_boundary(segmentsOf(m_mesh, m_boundaryEdges), 1)
{
    std::vector<Vec2> corners;
    for (const NavMesh::Corner& corner : m_mesh.corners)
        corners.push_back(corner.at);
    placeWalkStarts(Rect::around(corners).grown(1));
}

void Floor::placeWalkStarts(const Rect& area)
{
    const auto slices = static_cast<std::size_t>(std::sqrt(static_cast<double>(m_mesh.cells.size()))) / 2 + 1;
    m_columns = {area.x, static_cast<double>(slices) / area.width, slices};
    m_rows = {area.y, static_cast<double>(slices) / area.height, slices};
    for (std::size_t row = 0; row < slices; ++row) {
        MeshIndex edge = row == 0 ? 0 : m_walkStarts[(row - 1) * slices];
        for (std::size_t column = 0; column < slices; ++column) {
            const Vec2 middle = lerp({m_columns.startOf(column), m_rows.startOf(row)},
                                     {m_columns.startOf(column + 1), m_rows.startOf(row + 1)}, 0.5);
            edge = m_triangulation.locate(roundedToGrain(middle), edge);
            m_walkStarts.push_back(edge);
        }
    }
}

std::optional<MeshLocation> Floor::locationAt(Vec2 point) const
{
    const Vec2 rounded = roundedToGrain(point);
    const MeshIndex start = m_walkStarts[m_rows.sliceOf(point.y) * m_columns.slices + m_columns.sliceOf(point.x)];
    const MeshIndex cell = m_mesh.cellOfTriangle[m_triangulation.locate(rounded, start) / 3];
    return cell == noIndex ? std::nullopt : std::optional(MeshLocation{rounded, cell});
}

template <typename Visitor>
void Floor::forEachBoundaryEdgeNear(Vec2 point, double reach, const Visitor& visit) const
{
    m_boundary.forEachAlong({point, point}, reach, [&](const Segment& shore) {
        if (const double squared = distanceSquared(shore, point); squared <= reach * reach)
            visit(Sighting{std::sqrt(squared), m_boundaryEdges[m_boundary.indexOf(shore)]});
    });
}

/// The edge's nearest point is seldom in whole grains, so this tries the exact points just inside it.
MeshLocation Floor::locationBeside(MeshIndex edge, Vec2 point) const
{
    const Segment shore{m_mesh.edges[edge].from, m_mesh.endOf(edge)};
    const Vec2 nearest = closestPoint(shore, point);
    const Vec2 inward = perpendicular(normalised(shore.to - shore.from));
    const Vec2 towardMiddle = normalised(lerp(shore.from, shore.to, 0.5) - nearest);
    const bool nearerStart = distanceSquared(nearest, shore.from) < distanceSquared(nearest, shore.to);
    const MeshLocation end{nearerStart ? shore.from : shore.to, m_mesh.edges[edge].cell};
    for (double shift = 0; shift < distance(nearest, end.point); shift = 4 * shift + 1) {
        const auto location = locationAt(nearest + inward + towardMiddle * shift);
        if (location && islandOf(*location) == islandOf(end))
            return *location;
    }
    return end;
}

std::vector<MeshLocation> Floor::locationsAround(Vec2 point, double reach,
                                                 const std::function<bool(Vec2)>& reachable) const
{
    std::vector<Sighting> sightings;
    forEachBoundaryEdgeNear(point, reach, [&](const Sighting& sighting) { sightings.push_back(sighting); });
    std::ranges::sort(sightings);
    sightings.erase(std::unique(sightings.begin(), sightings.end()), sightings.end());

    constexpr double aboutAsNear = 3;
    constexpr double sameSideCosine = 0.1;
    std::vector<MeshLocation> locations;
    for (const Sighting& sighting : sightings) {
        if (sighting.distance > reach)
            break;
        const MeshLocation found = locationBeside(sighting.edge, point);
        const auto onSameSide = [&](const MeshLocation& kept) {
            return kept.point == found.point ||
                   dot(normalised(kept.point - point), normalised(found.point - point)) > sameSideCosine;
        };
        if (std::ranges::none_of(locations, onSameSide) && reachable(found.point)) {
            locations.push_back(found);
            reach = std::min(reach, aboutAsNear * sighting.distance);
        }
    }
    return locations;
}

MeshLocation Floor::nearestOn(MeshIndex island, Vec2 point) const
{
    Sighting nearest{HUGE_VAL, noIndex};
    for (double reach = 1 / m_columns.slicesPerUnit; nearest.edge == noIndex; reach *= 2) {
        forEachBoundaryEdgeNear(point, reach, [&](const Sighting& sighting) {
            if (m_mesh.cells[m_mesh.edges[sighting.edge].cell].island == island)
                nearest = std::min(nearest, sighting);
        });
    }
    return locationBeside(nearest.edge, point);
}

} // namespace patrol
