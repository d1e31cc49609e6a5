#include "core/analysis/exposure/sight_mesh.h"

#include "core/geometry/angle.h"
#include "core/navigation/floor_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// In grains. Walls grow by this, so that a thin one has two sides, and a line that grazes one is stopped.
constexpr double wallGrowth = 32;

std::vector<Outline> openSpace(const Level& level, double grain)
{
    std::vector<Wall> opaque;
    for (const Wall& wall : level.walls) {
        if (blocks(wall, Blocks::Sight))
            opaque.push_back({{}, wall.points, wall.closed});
    }
    const Rect& bounds = level.bounds;
    const Rect beyondBounds = bounds.grown(std::max(bounds.width, bounds.height) / 2 + 2 * wallGrowth * grain);
    return floorPlan(opaque, beyondBounds, {wallGrowth * grain}, grain);
}

/// Tested at a few places, since an edge may run along several walls.
bool stopsWalkers(const WallIndex& movementWalls, Vec2 from, Vec2 to, double grain)
{
    const Vec2 across = perpendicular(normalised(to - from)) * (8 * wallGrowth * grain);
    return std::ranges::all_of(std::array{0.01, 0.25, 0.5, 0.75, 0.99}, [&](double share) {
        const Vec2 place = lerp(from, to, share);
        return movementWalls.separates(place + across, place - across);
    });
}

} // namespace

SightMesh::SightMesh(const Stage& stage)
    : m_grain(stage.terrain().sightWalls().grain()), m_triangulation(triangulate(openSpace(stage.level(), m_grain))),
      m_mesh(m_triangulation), m_stopsWalkers(m_mesh.edges.size(), true)
{
    if (std::ranges::count(stage.level().walls, Blocks::Sight, &Wall::blocks) == 0)
        return;
    for (MeshIndex edge = 0; edge < m_mesh.edges.size(); ++edge) {
        if (m_mesh.edges[edge].twin == noIndex) {
            m_stopsWalkers[edge] = stopsWalkers(stage.terrain().movementWalls(), m_mesh.edges[edge].from * m_grain,
                                                m_mesh.endOf(edge) * m_grain, m_grain);
        }
    }
}

std::size_t SightMesh::footprint() const
{
    return 2 * bytesIn(m_mesh.edges, m_mesh.cells, m_mesh.corners);
}

std::optional<Segment> partInRange(const Segment& segment, const ViewCone& cone)
{
    const auto shares = circleCrossings(segment, cone.eye, cone.range);
    if (!shares || shares->first > 1 || shares->second < 0)
        return std::nullopt;
    return Segment{lerp(segment.from, segment.to, std::max(shares->first, 0.0)),
                   lerp(segment.from, segment.to, std::min(shares->second, 1.0))};
}

ViewTracer::ViewTracer(const Stage& stage, const AnalysisCache& cache)
    : m_sight(cache.obtain(TerrainKey(stage.sharedTerrain()), [&] { return SightMesh(stage); }))
{
}

const std::vector<OutlineCorner>& ViewTracer::trace(const ViewCone& cone)
{
    // A cone includes its sides, also when rounding has turned them a little.
    constexpr double hairline = 1e-7;
    constexpr double widestWedge = 120;
    constexpr double farAway = 0x1p44;

    m_outline.clear();
    if (!findEye(cone.eye))
        return m_outline;
    m_range = cone.range / m_sight->m_grain;

    const double angle = std::min(cone.angle + hairline, 360.0);
    if (angle < 360)
        m_outline.push_back({m_eye * m_sight->m_grain, true});
    const int wedges = static_cast<int>(std::ceil(angle / widestWedge));
    const auto side = [&](Vec2 turn) { return m_eye + roundedToGrain(rotated(cone.facing, turn) * farAway); };
    const Vec2 halfTurn = directionOf(angle / 2);
    Vec2 low = side({halfTurn.x, -halfTurn.y});
    for (int wedge = 1; wedge <= wedges; ++wedge) {
        const Vec2 high = side(wedge == wedges ? halfTurn : directionOf(angle * wedge / wedges - angle / 2));
        traceWedge(low, high);
        low = high;
    }
    return m_outline;
}

/// The eye is moved by a grain or two if need be, so that it is strictly inside one cell.
bool ViewTracer::findEye(Vec2 eye)
{
    for (const Vec2 nudge : {Vec2{}, Vec2{1, 2}, Vec2{-3, 1}, Vec2{2, -5}}) {
        m_eye = roundedToGrain(eye / m_sight->m_grain) + nudge;
        if (cellHoldsEye())
            return true;
        m_lastEdge = m_sight->m_triangulation.locate(m_eye, m_lastEdge);
        m_cell = m_sight->m_mesh.cellOfTriangle[m_lastEdge / 3];
        if (cellHoldsEye())
            return true;
    }
    return false;
}

bool ViewTracer::cellHoldsEye() const
{
    if (m_cell == noIndex)
        return false;
    const NavMesh& mesh = m_sight->m_mesh;
    for (MeshIndex edge = mesh.cells[m_cell].firstEdge; edge < mesh.cells[m_cell].endEdge; ++edge) {
        if (orient2d(m_eye, mesh.edges[edge].from, mesh.endOf(edge)) <= 0)
            return false;
    }
    return true;
}

/// Depth first, so that the sides come in the order of their angles.
void ViewTracer::traceWedge(Vec2 low, Vec2 high)
{
    const NavMesh& mesh = m_sight->m_mesh;
    MeshIndex first = mesh.cells[m_cell].firstEdge;
    while (orient2d(m_eye, low, mesh.edges[first].from) > 0 || orient2d(m_eye, low, mesh.endOf(first)) <= 0)
        ++first;
    addPieces({low, high}, first, first);

    while (!m_pending.empty()) {
        const Piece piece = m_pending.back();
        m_pending.pop_back();
        const NavMesh::Edge& edge = mesh.edges[piece.entry];
        if (edge.twin == noIndex || distanceSquared({edge.from, mesh.endOf(piece.entry)}, m_eye) > m_range * m_range)
            addSide(piece);
        else
            addPieces(piece, mesh.edges[edge.twin].next, edge.twin);
    }
}

void ViewTracer::addPieces(const Beam& beam, MeshIndex firstEdge, MeshIndex endEdge)
{
    const auto earlier = static_cast<std::ptrdiff_t>(m_pending.size());
    shineAcross(
        m_sight->m_mesh, m_eye, beam, firstEdge, endEdge,
        [this](MeshIndex edge, Vec2 low, Vec2 high) { m_pending.push_back({low, high, edge}); }, [](MeshIndex) {});
    std::reverse(m_pending.begin() + earlier, m_pending.end());
}

void ViewTracer::addSide(const Piece& piece)
{
    const Vec2 from = m_sight->m_mesh.edges[piece.entry].from;
    const Vec2 to = m_sight->m_mesh.endOf(piece.entry);
    const auto hit = [&](Vec2 toward) {
        if (toward == from || toward == to)
            return toward * m_sight->m_grain;
        const double before = orient2d(m_eye, toward, from);
        return lerp(from, to, before / (before - orient2d(m_eye, toward, to))) * m_sight->m_grain;
    };
    if (const Vec2 start = hit(piece.low); m_outline.empty() || m_outline.back().at != start)
        m_outline.push_back({start, true});
    m_outline.push_back({hit(piece.high), !m_sight->m_stopsWalkers[piece.entry]});
}

} // namespace patrol
