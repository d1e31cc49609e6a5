#include "core/analysis/exposure/sight_mesh.h"

#include "core/geometry/angle.h"
#include "core/navigation/mesh/floor_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// In grains. Walls grow by this, so that a thin one has two sides, and a line that grazes one is stopped.
constexpr double wallGrowth = 32;

std::vector<Outline> openSpace(const Level& level, Blocks blocked, double grain)
{
    std::vector<Wall> opaque;
    for (const Wall& wall : level.walls) {
        if (blocks(wall, blocked))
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

/// Toward zero, which unlike rounding needs no call.
Vec2 wholeGrains(Vec2 point)
{
    const auto whole = [](double value) { return static_cast<double>(static_cast<std::int64_t>(value)); };
    return {whole(point.x), whole(point.y)};
}

bool hasSightOnlyWalls(const Level& level)
{
    return std::ranges::count(level.walls, Blocks::Sight, &Wall::blocks) > 0;
}

struct SightMeshKey {
    TerrainKey terrain;
    Blocks blocked = Blocks::Sight;

    std::size_t hash() const { return terrain.hash(); }
    bool operator==(const SightMeshKey&) const = default;
};

/// The part of the segment on the side of the line where `cross(along, point - through)` is positive.
std::optional<Segment> partBeside(const Segment& segment, Vec2 through, Vec2 along)
{
    const double first = cross(along, segment.from - through);
    const double second = cross(along, segment.to - through);
    if (first <= 0 && second <= 0)
        return std::nullopt;
    if (first >= 0 && second >= 0)
        return segment;
    const Vec2 cut = lerp(segment.from, segment.to, first / (first - second));
    return first > 0 ? Segment{segment.from, cut} : Segment{cut, segment.to};
}

} // namespace

SightMesh::SightMesh(const Stage& stage, Blocks blocked)
    : m_grain(stage.terrain().sightWalls().grain()),
      m_triangulation(triangulate(openSpace(stage.level(), blocked, m_grain))), m_mesh(m_triangulation),
      m_stopsWalkers(m_mesh.edges.size(), true)
{
    if (blocked == Blocks::Both || !hasSightOnlyWalls(stage.level()))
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

ViewTracer::ViewTracer(const Stage& stage, const AnalysisCache& cache, Blocks blocked)
    : m_doors(stage.level().doors), m_blocked(blocked)
{
    const SightMeshKey key{TerrainKey(stage.sharedTerrain()),
                           hasSightOnlyWalls(stage.level()) ? blocked : Blocks::Sight};
    m_sight = cache.obtain(key, [&] { return SightMesh(stage, key.blocked); });
}

void ViewTracer::setDoors(const OpenDoors& open)
{
    m_shutEdges.clear();
    for (std::size_t index = 0; index < m_doors.size(); ++index) {
        const Door& door = m_doors[index];
        if (open[index] || (door.blocks != Blocks::Both && door.blocks != m_blocked))
            continue;
        for (std::size_t point = 1; point < door.points.size(); ++point)
            m_shutEdges.push_back({{door.points[point - 1], door.points[point]}, door.blocks == Blocks::Both});
    }
}

const std::vector<OutlineCorner>& ViewTracer::trace(const ViewCone& cone)
{
    constexpr double farAway = 0x1p44;

    m_outline.clear();
    if (!findEye(cone.eye))
        return m_outline;
    m_range = cone.range / m_sight->m_grain;

    m_shutInRange.clear();
    for (ShutEdge shut : m_shutEdges) {
        if (cross(shut.edge.from - cone.eye, shut.edge.to - cone.eye) < 0)
            std::swap(shut.edge.from, shut.edge.to);
        if (distanceSquared(shut.edge, cone.eye) <= cone.range * cone.range)
            m_shutInRange.push_back(shut);
    }

    if (cone.angle != m_angle)
        cutIntoWedges(cone.angle);
    if (cone.angle < 360)
        m_outline.push_back({m_eye * m_sight->m_grain, true});
    const auto side = [&](Vec2 turn) { return m_eye + wholeGrains(rotated(cone.facing, turn) * farAway); };
    Vec2 low = side(m_wedgeSides.front());
    for (const Vec2 turn : std::span(m_wedgeSides).subspan(1)) {
        const Vec2 high = side(turn);
        traceWedge(low, high);
        low = high;
    }
    return m_outline;
}

void ViewTracer::cutIntoWedges(double angle)
{
    // A cone includes its sides, also when rounding has turned them a little.
    constexpr double hairline = 1e-7;
    constexpr double widestWedge = 135;
    m_angle = angle;
    angle = std::min(angle + hairline, 360.0);
    const int wedges = static_cast<int>(std::ceil(angle / widestWedge));
    m_wedgeSides.clear();
    for (int side = 0; side <= wedges; ++side)
        m_wedgeSides.push_back(directionOf(angle * side / wedges - angle / 2));
}

/// The eye is moved by a few grains, so that it is strictly inside one cell.
bool ViewTracer::findEye(Vec2 eye)
{
    const Vec2 exact = wholeGrains(eye / m_sight->m_grain);
    for (const Vec2 nudge : {Vec2{1, 2}, Vec2{-3, 1}, Vec2{2, -5}, Vec2{-7, -3}}) {
        m_eye = exact + nudge;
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
            addPiece(piece);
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

void ViewTracer::addPiece(const Piece& piece)
{
    const Vec2 from = m_sight->m_mesh.edges[piece.entry].from;
    const Vec2 to = m_sight->m_mesh.endOf(piece.entry);
    const auto hit = [&](Vec2 toward) {
        if (toward == from || toward == to)
            return toward * m_sight->m_grain;
        const double before = orient2d(m_eye, toward, from);
        return lerp(from, to, before / (before - orient2d(m_eye, toward, to))) * m_sight->m_grain;
    };
    addSide({hit(piece.low), hit(piece.high)}, !m_sight->m_stopsWalkers[piece.entry], m_shutInRange);
}

/// A door that stands before the side takes the place of the part that it hides.
void ViewTracer::addSide(const Segment& side, bool isOpen, std::span<const ShutEdge> doors)
{
    const Vec2 eye = m_eye * m_sight->m_grain;
    const auto hasWidth = [&](Vec2 from, Vec2 to) {
        constexpr double sliver = 1e-9; // Such as rounding leaves between a door and its jamb.
        return cross(from - eye, to - eye) > sliver * dot(from - eye, to - eye);
    };
    for (std::size_t index = 0; index < doors.size(); ++index) {
        auto part = partBeside(doors[index].edge, eye, side.from - eye);
        part = part ? partBeside(*part, eye, eye - side.to) : part;
        part = part ? partBeside(*part, side.from, side.to - side.from) : part;
        if (!part || !hasWidth(part->from, part->to))
            continue;
        const auto behind = [&](Vec2 point) {
            const double before = cross(point - eye, side.from - eye);
            return lerp(side.from, side.to, before / (before - cross(point - eye, side.to - eye)));
        };
        const std::span<const ShutEdge> others = doors.subspan(index + 1);
        if (hasWidth(side.from, part->from))
            addSide({side.from, behind(part->from)}, isOpen, others);
        addSide(*part, !doors[index].stopsWalkers, others);
        if (hasWidth(part->to, side.to))
            addSide({behind(part->to), side.to}, isOpen, others);
        return;
    }
    if (m_outline.empty() || m_outline.back().at != side.from)
        m_outline.push_back({side.from, true});
    m_outline.push_back({side.to, isOpen});
}

} // namespace patrol
