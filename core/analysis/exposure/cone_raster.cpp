#include "core/analysis/exposure/cone_raster.h"

#include "core/analysis/exposure/convex_rows.h"
#include "core/geometry/angle.h"
#include "core/terrain/wall_index.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace patrol {

namespace {

/// In cells. Cones and shadows include their outlines, so that no light falls between two shadows that meet.
constexpr double outline = 1e-9;
/// How far a guard may stray, as a share of its range, before its nearby walls are looked up again.
constexpr double strayShare = 0.1;
constexpr std::size_t mostEdgesKept = 256;

} // namespace

ConeRaster::ConeRaster(const CellGrid& grid, const WallIndex* walls)
    : m_grid(grid), m_walls(walls && !walls->empty() ? walls : nullptr), m_filled(static_cast<std::size_t>(grid.rows)),
      m_lit(grid)
{
}

void ConeRaster::paint(std::size_t viewer, const ViewCone& cone, CellBits& frame)
{
    if (cone.range <= 0)
        return;
    aim(cone);
    fillCone();
    if (m_walls && !m_rows.empty()) {
        if (viewer >= m_surroundings.size())
            m_surroundings.resize(viewer + 1);
        if (!castShadows(m_surroundings[viewer], cone))
            testEachSample(cone);
    }
    for (int row = m_rows.first; row <= m_rows.last; ++row) {
        if (const ColumnSpan filled = m_filled[static_cast<std::size_t>(row)]; !filled.empty())
            m_lit.moveTo(frame, row, filled);
    }
}

void ConeRaster::aim(const ViewCone& cone)
{
    if (cone.angle != m_angle)
        m_halfTurn = directionOf(std::min(cone.angle, 360.0) / 2);
    m_angle = cone.angle;
    m_eye = inCells(cone.eye);
    m_facing = cone.facing;
    m_range = cone.range / m_grid.cell + outline;
    m_firstSide = perpendicular(rotated(m_facing, {m_halfTurn.x, -m_halfTurn.y}));
    m_secondSide = -perpendicular(rotated(m_facing, m_halfTurn));
}

void ConeRaster::fillCone()
{
    ConvexRows wedge;
    double up = 1;
    double down = 1;
    if (m_angle <= 180) {
        for (const Vec2 normal : {m_firstSide, m_secondSide, m_facing})
            wedge.keep(m_eye, normal, outline);
        // The cone's sides bound its rows, unless it takes in straight up or straight down.
        if (-m_facing.y < m_halfTurn.x)
            up = std::max({0.0, m_firstSide.x, -m_secondSide.x});
        if (m_facing.y < m_halfTurn.x)
            down = std::max({0.0, -m_firstSide.x, m_secondSide.x});
    }
    m_rows =
        ConvexRows::columnsBetween(std::max(m_eye.y - up * m_range - outline, wedge.top()),
                                   std::min(m_eye.y + down * m_range + outline, wedge.bottom()), {0, m_grid.rows - 1});
    for (int row = m_rows.first; row <= m_rows.last; ++row) {
        const double rise = row - m_eye.y;
        const double half = std::sqrt(std::max(0.0, m_range * m_range - rise * rise));
        const ColumnSpan span =
            wedge.cut(row, ConvexRows::columnsBetween(m_eye.x - half, m_eye.x + half, {0, m_grid.columns - 1}));
        m_filled[static_cast<std::size_t>(row)] = span;
        if (!span.empty())
            m_lit.set(row, span);
    }
    if (m_angle > 180 && m_angle < 360) {
        ConvexRows blind;
        blind.keep(m_eye, -m_firstSide, -outline);
        blind.keep(m_eye, -m_secondSide, -outline);
        erase(blind, m_rows.first, m_rows.last);
    }
}

void ConeRaster::erase(const ConvexRows& shape, double top, double bottom)
{
    const ColumnSpan rows =
        ConvexRows::columnsBetween(std::max(top, shape.top()), std::min(bottom, shape.bottom()), m_rows);
    for (int row = rows.first; row <= rows.last; ++row) {
        ColumnSpan& filled = m_filled[static_cast<std::size_t>(row)];
        if (filled.empty())
            continue;
        const ColumnSpan dark = shape.cut(row, filled);
        if (dark.empty())
            continue;
        m_lit.reset(row, dark);
        if (dark.first == filled.first)
            filled.first = dark.last + 1;
        else if (dark.last == filled.last)
            filled.last = dark.first - 1;
    }
    while (!m_rows.empty() && m_filled[static_cast<std::size_t>(m_rows.first)].empty())
        ++m_rows.first;
    while (!m_rows.empty() && m_filled[static_cast<std::size_t>(m_rows.last)].empty())
        --m_rows.last;
}

/// False for an eye on or in a wall, where shadows have no simple shape.
bool ConeRaster::castShadows(Surroundings& surroundings, const ViewCone& cone)
{
    constexpr double touching = 1e-6;
    if (m_walls->contains(cone.eye))
        return false;
    if (surroundings.range != cone.range || distance(surroundings.centre, cone.eye) > strayShare * cone.range)
        lookAround(surroundings, cone);
    for (const Segment& edge : surroundings.edges) {
        const Vec2 a = edge.from - m_eye;
        const Vec2 b = edge.to - m_eye;
        if (!mayCastShadow(a, b))
            continue;
        const double gap = lengthSquared(closestPoint({a, b}, {}));
        if (gap < touching * touching)
            return false;
        if (gap <= m_range * m_range)
            castShadow(a, b);
    }
    if (surroundings.edges.size() > mostEdgesKept)
        surroundings = {};
    return true;
}

void ConeRaster::lookAround(Surroundings& surroundings, const ViewCone& cone) const
{
    const double reach = cone.range * (1 + strayShare);
    const auto gap = [&](const Segment& edge) { return distanceSquared(edge, cone.eye); };
    std::vector<Segment> edges = m_walls->edgesNear(Rect::spanning(cone.eye, cone.eye).grown(reach));
    std::erase_if(edges, [&](const Segment& edge) { return gap(edge) > reach * reach; });
    // The nearest walls hide the most, and leave less for the others to erase.
    std::ranges::sort(edges, {}, gap);
    for (Segment& edge : edges)
        edge = {inCells(edge.from), inCells(edge.to)};
    surroundings = {cone.eye, cone.range, std::move(edges)};
}

bool ConeRaster::mayCastShadow(Vec2 a, Vec2 b) const
{
    const auto behind = [&](Vec2 normal) { return dot(a, normal) < -outline && dot(b, normal) < -outline; };
    return m_angle > 180 || !(behind(m_firstSide) || behind(m_secondSide));
}

/// The edge's ends are measured from the eye.
void ConeRaster::castShadow(Vec2 a, Vec2 b)
{
    const double turn = cross(a, b);
    if (turn == 0)
        return;
    if (turn < 0)
        std::swap(a, b);
    const Vec2 towardA = normalised(a);
    const Vec2 towardB = normalised(b);
    ConvexRows shadow;
    shadow.keep(m_eye, perpendicular(towardA), outline);
    shadow.keep(m_eye, -perpendicular(towardB), outline);
    shadow.keep(m_eye + a, -perpendicular(normalised(b - a)), outline);

    const bool straightUp = a.x <= 0 && b.x >= 0;
    const bool straightDown = a.x >= 0 && b.x <= 0;
    const double top = straightUp ? -m_range : std::min({a.y, b.y, towardA.y * m_range, towardB.y * m_range});
    const double bottom = straightDown ? m_range : std::max({a.y, b.y, towardA.y * m_range, towardB.y * m_range});
    erase(shadow, m_eye.y + top - outline, m_eye.y + bottom + outline);
}

void ConeRaster::testEachSample(const ViewCone& cone)
{
    for (int row = m_rows.first; row <= m_rows.last; ++row) {
        const ColumnSpan filled = m_filled[static_cast<std::size_t>(row)];
        for (int column = filled.first; column <= filled.last; ++column) {
            if (!sees(cone, m_grid.place(column, row), *m_walls))
                m_lit.reset(row, {column, column});
        }
    }
}

} // namespace patrol
