#include "core/analysis/exposure/pose_painter.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

struct LeakGuardKey {
    TerrainKey terrain;
    CellGrid grid;
    double reach = 0;

    std::size_t hash() const { return terrain.hash(); }
    bool operator==(const LeakGuardKey&) const = default;
};

} // namespace

PosePainter::PosePainter(const Stage& stage, const CellGrid& grid, const Threat& threat, const AnalysisCache& cache)
    : m_stage(stage), m_grid(grid), m_threat(threat), m_raster(grid)
{
    if (threat.kind == Threat::Kind::Hearing)
        return;
    m_tracer.emplace(stage, cache);
    if (threat.clearance > 0) {
        // A guard is its own radius from the wall, so its touch reaches no further than this past it.
        const double reach = threat.clearance + threat.playerRadius + grid.cell / 2;
        m_leakGuard = cache.obtain(LeakGuardKey{TerrainKey(stage.sharedTerrain()), grid, reach},
                                   [&] { return LeakGuard(grid, stage.terrain().movementWalls(), reach); });
    }
}

bool PosePainter::mayPaint(const Track& track) const
{
    return m_threat.kind != Threat::Kind::Hearing ||
           std::ranges::any_of(track.poses, [](const Pose& pose) { return pose.earshot > 0; });
}

void PosePainter::paint(const Track& track, const Pose& pose, CellBits& bits)
{
    if (m_threat.kind == Threat::Kind::Hearing) {
        if (pose.earshot > 0)
            m_raster.fillCapsule({pose.cone.eye, pose.cone.eye}, pose.earshot + m_threat.clearance, nullptr, bits);
        return;
    }
    if (pose.cone.range > 0)
        paintSight(pose.cone, bits);
    if (const double touch = touchDistance(track.radius); m_threat.kind == Threat::Kind::SightOrTouch && touch > 0)
        m_raster.fillCapsule({pose.body, pose.body}, touch, m_leakGuard.get(), bits);
}

/// A straight move between two samples passes nearer to a guard than either is, so they keep a little further off.
double PosePainter::touchDistance(double guardRadius) const
{
    constexpr double mostGrowth = 1.1;
    const double bodies = guardRadius + m_threat.playerRadius;
    if (m_threat.clearance > 0)
        return bodies + m_threat.clearance;
    return std::min(length({bodies, m_grid.cell * std::sqrt(5.0) / 2}), bodies * mostGrowth);
}

void PosePainter::paintSight(const ViewCone& cone, CellBits& bits)
{
    ViewCone longer = cone;
    longer.range += m_threat.clearance;
    const std::vector<OutlineCorner>& outline = m_tracer->trace(longer);
    if (outline.empty())
        return testEachSample(longer, bits);

    m_raster.fillPolygon(outline, cone.eye, longer.range, bits);
    m_raster.fillCapsule({cone.eye, cone.eye}, 0, nullptr, bits);
    if (m_threat.clearance == 0)
        return;
    Vec2 from = outline.back().at;
    for (const OutlineCorner& corner : outline) {
        if (const auto side = corner.isOpen ? partInRange({from, corner.at}, cone) : std::nullopt)
            m_raster.fillCapsule(*side, m_threat.clearance, m_leakGuard.get(), bits);
        from = corner.at;
    }
}

/// For an eye on or in a wall, where the view has no simple outline.
void PosePainter::testEachSample(const ViewCone& cone, CellBits& bits) const
{
    const WallIndex& walls = m_stage.terrain().sightWalls();
    if (walls.contains(cone.eye))
        return;
    const CellBox box = m_raster.boxAround(Rect::spanning(cone.eye, cone.eye), cone.range);
    bits.include(box);
    for (int row = box.rows.first; row <= box.rows.last; ++row) {
        for (int column = box.columns.first; column <= box.columns.last; ++column) {
            const Vec2 sample = m_grid.place(column, row);
            if (sees(cone, sample, walls))
                m_raster.fillCapsule({sample, sample}, m_threat.clearance, m_leakGuard.get(), bits);
        }
    }
}

} // namespace patrol
