#include "core/analysis/exposure/sense_raster.h"

namespace patrol {

namespace {

struct LeakGuardKey {
    TerrainKey terrain;
    CellGrid grid;
    double playerRadius = 0;
    double reach = 0;

    std::size_t hash() const { return terrain.hash(); }
    bool operator==(const LeakGuardKey&) const = default;
};

/// Calls `visit` with each side that a player could step across into the view.
template <typename Visitor>
void forEachOpenSide(std::span<const OutlineCorner> outline, const Visitor& visit)
{
    Vec2 from = outline.back().at;
    for (const OutlineCorner& corner : outline) {
        if (corner.isOpen)
            visit(Segment{from, corner.at});
        from = corner.at;
    }
}

/// If the side is the edge of a shadow, the sound that bends round the corner at its nearer end.
std::optional<ViewCone> soundRoundCorner(const Segment& side, const ViewCone& source, double step)
{
    const double first = distance(source.eye, side.from);
    const double second = distance(source.eye, side.to);
    const double nearer = std::min(first, second);
    // A source stands a step past its own corner, which must not start another.
    if (nearer < 100 * step || nearer >= source.range || std::abs(first - second) < 100 * step)
        return std::nullopt;
    const Vec2 onward = normalised((first < second ? side.from : side.to) - source.eye);
    const Vec2 intoShadow = perpendicular(onward) * (first < second ? -1 : 1);
    return ViewCone{source.eye + onward * (nearer + step), intoShadow, source.range - nearer, 180};
}

} // namespace

SenseRaster::SenseRaster(const Stage& stage, const CellGrid& grid, double clearance, double playerRadius,
                         const AnalysisCache& cache)
    : m_stage(stage), m_cache(cache), m_grid(grid), m_clearance(clearance), m_playerRadius(playerRadius),
      m_raster(grid), m_open(stage.level().doors.size())
{
    // With no clearance, nothing reaches further past a wall than the player keeps from it.
    if (clearance > 0) {
        const double reach = clearance + playerRadius;
        m_leakGuard = cache.obtain(LeakGuardKey{TerrainKey(stage.sharedTerrain()), grid, playerRadius, reach}, [&] {
            return LeakGuard(grid, stage.terrain().movementWalls(), playerRadius, reach);
        });
    }
}

void SenseRaster::setDoors(const OpenDoors& open)
{
    if (open == m_open)
        return;
    m_open = open;
    for (std::optional<ViewTracer>* tracer : {&m_sightTracer, &m_barrierTracer}) {
        if (*tracer)
            (*tracer)->setDoors(open);
    }
}

ViewTracer& SenseRaster::tracer(Blocks blocked)
{
    std::optional<ViewTracer>& tracer = blocked == Blocks::Sight ? m_sightTracer : m_barrierTracer;
    if (!tracer)
        tracer.emplace(m_stage, m_cache, blocked).setDoors(m_open);
    return *tracer;
}

void SenseRaster::fillCone(const ViewCone& cone, bool body, CellBits& bits)
{
    fillView(cone, Blocks::Sight, m_clearance + (body ? m_playerRadius : 0), bits);
}

void SenseRaster::fillNear(Vec2 eye, double range, CellBits& bits)
{
    fillView({.eye = eye, .range = range}, Blocks::Both, m_clearance, bits);
}

void SenseRaster::fillDisc(Vec2 centre, double radius, CellBits& bits) const
{
    m_raster.fillCapsule({centre, centre}, radius + m_clearance, nullptr, bits);
}

void SenseRaster::fillTouch(Vec2 centre, double distance, CellBits& bits) const
{
    m_raster.fillCapsule({centre, centre}, distance, m_leakGuard.get(), bits);
}

/// The shortest way round walls turns only on corners, so each corner in earshot is a source of its own.
void SenseRaster::fillEarshot(const Sensor& sensor, CellBits& bits)
{
    constexpr std::size_t mostSources = 200; // Among more corners than this, sound goes all but straight.
    if (sensor.hearingWalls == HearingWalls::Around) {
        const double step = sensor.hearingRange * 1e-7;
        const Rect inside = m_stage.level().bounds.grown(-2 * step); // A wall that reaches the bounds has no way round.
        m_soundSources.assign(1, {.eye = sensor.cone.eye, .range = sensor.hearingRange + m_clearance});
        for (std::size_t next = 0; next < mostSources; ++next) {
            if (next == m_soundSources.size())
                return;
            const ViewCone source = m_soundSources[next];
            const std::vector<OutlineCorner>& outline = tracer(Blocks::Both).trace(source);
            if (outline.empty() && next == 0)
                break;
            if (outline.empty())
                continue;
            m_raster.fillPolygon(outline, source.eye, source.range, bits);
            forEachOpenSide(outline, [&](const Segment& side) {
                const auto bent = soundRoundCorner(side, source, step);
                if (bent && inside.contains(bent->eye))
                    m_soundSources.push_back(*bent);
            });
        }
    }
    fillDisc(sensor.cone.eye, sensor.hearingRange, bits);
}

void SenseRaster::fillView(const ViewCone& cone, Blocks blocked, double sideways, CellBits& bits)
{
    ViewCone longer = cone;
    longer.range += m_clearance;
    const std::vector<OutlineCorner>& outline = tracer(blocked).trace(longer);
    if (outline.empty())
        return testEachSample(longer, blocked, sideways, bits);

    m_raster.fillPolygon(outline, cone.eye, longer.range, bits);
    if (sideways == 0)
        return m_raster.fillCapsule({cone.eye, cone.eye}, 0, nullptr, bits);
    forEachOpenSide(outline, [&](const Segment& side) {
        if (const auto part = partInRange(side, longer))
            m_raster.fillCapsule(*part, sideways, m_leakGuard.get(), bits, &longer);
    });
}

/// For an eye on or in a wall, where the view has no simple outline.
void SenseRaster::testEachSample(const ViewCone& cone, Blocks blocked, double sideways, CellBits& bits) const
{
    const WallIndex& walls = blocked == Blocks::Sight ? m_stage.terrain().sightWalls() : m_stage.terrain().barriers();
    if (walls.contains(cone.eye))
        return;
    const CellBox box = m_raster.boxAround(Rect::spanning(cone.eye, cone.eye), cone.range);
    for (int row = box.rows.first; row <= box.rows.last; ++row) {
        for (int column = box.columns.first; column <= box.columns.last; ++column) {
            const Vec2 sample = m_grid.place(column, row);
            if (sees(cone, sample, walls) &&
                !m_stage.environment().doors().separates(cone.eye, sample, blocked, m_open))
                m_raster.fillCapsule({sample, sample}, sideways, m_leakGuard.get(), bits);
        }
    }
}

} // namespace patrol
