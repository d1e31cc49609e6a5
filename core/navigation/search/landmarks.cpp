#include "core/navigation/search/landmarks.h"

#include "core/navigation/search/path_search.h"

#include <limits>

namespace patrol {

namespace {

/// The corner nearest the top left, of the island that has the most.
const NavMesh::Corner& firstLandmark(const NavMesh& mesh)
{
    const auto islandOf = [&](const NavMesh::Corner& corner) {
        return mesh.cells[mesh.edges[corner.firstEdge].cell].island;
    };
    std::vector<MeshIndex> cornersOn(mesh.cells.size());
    for (const NavMesh::Corner& corner : mesh.corners)
        ++cornersOn[islandOf(corner)];
    return *std::ranges::max_element(mesh.corners, {}, [&](const NavMesh::Corner& corner) {
        return std::pair{cornersOn[islandOf(corner)], -corner.at.x - corner.at.y};
    });
}

} // namespace

Landmarks::Landmarks(const NavMesh& mesh)
{
    constexpr std::size_t fewestCorners = 2000;
    if (mesh.corners.size() < fewestCorners)
        return;
    const NavMesh::Corner* landmark = &firstLandmark(mesh);
    std::vector<double> toNearest(mesh.corners.size(), HUGE_VAL);
    for (std::size_t i = 0; i < Distances{}.size(); ++i) {
        const auto distances = surveyCorners(mesh, {landmark->at, mesh.edges[landmark->firstEdge].cell});
        if (!distances)
            return;
        m_corners.resize(mesh.corners.size());
        for (std::size_t corner = 0; corner < m_corners.size(); ++corner) {
            m_corners[corner][i] = static_cast<float>((*distances)[corner]);
            toNearest[corner] = std::min(toNearest[corner], (*distances)[corner]);
        }
        landmark = &mesh.corners[static_cast<std::size_t>(std::ranges::max_element(toNearest) - toNearest.begin())];
    }
}

Landmarks::Bounds Landmarks::boundsOf(const NavMesh& mesh, const MeshLocation& place) const
{
    Bounds bounds;
    bounds.most.fill(std::numeric_limits<float>::max());
    for (MeshIndex edge = mesh.cells[place.cell].firstEdge; edge < mesh.cells[place.cell].endEdge; ++edge) {
        const MeshIndex corner = mesh.edges[edge].corner;
        if (corner == noIndex || m_corners.empty())
            continue;
        const auto straightWay = static_cast<float>(distance(place.point, mesh.edges[edge].from));
        for (std::size_t i = 0; i < bounds.least.size(); ++i) {
            const float doubt = straightWay + m_corners[corner][i] * 1e-6F; // For what floats round away.
            bounds.least[i] = std::max(bounds.least[i], m_corners[corner][i] - doubt);
            bounds.most[i] = std::min(bounds.most[i], m_corners[corner][i] + doubt);
        }
    }
    return bounds;
}

} // namespace patrol
