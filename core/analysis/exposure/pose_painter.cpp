#include "core/analysis/exposure/pose_painter.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// A straight move between two samples passes nearer to a guard than either is, so they keep a little further off.
double touchDistance(const Track& track, const Threat& threat, const CellGrid& grid)
{
    constexpr double mostGrowth = 1.1;
    const double bodies = track.radius + threat.playerRadius;
    if (threat.kind != Threat::Kind::SightOrTouch)
        return 0;
    if (threat.clearance > 0)
        return bodies + threat.clearance;
    return std::min(length({bodies, grid.cell * std::sqrt(5.0) / 2}), bodies * mostGrowth);
}

} // namespace

bool mayExpose(const Track& track, const Surroundings& surroundings, const Threat& threat)
{
    return threat.kind != Threat::Kind::Hearing ||
           (!surroundings.switchedOff &&
            std::ranges::any_of(track.poses, [](const Pose& pose) { return pose.sensor.hearingRange > 0; }));
}

PosePainter::PosePainter(const Stage& stage, const CellGrid& grid, const Threat& threat, const AnalysisCache& cache)
    : m_stage(stage), m_grid(grid), m_threat(threat), m_cache(cache),
      m_raster(stage, grid, threat.clearance, threat.playerRadius, cache), m_view(grid), m_darkView(grid),
      m_throughDoor(grid)
{
}

void PosePainter::begin(const Track& track, const Surroundings& surroundings)
{
    m_surroundings = &surroundings;
    m_touchDistance = touchDistance(track, m_threat, m_grid);
    m_concealments.clear();
    m_doorsteps.clear();
    for (const std::uint32_t door : surroundings.unlockedDoors)
        addDoorstep(door);
}

void PosePainter::addDoorstep(std::uint32_t door)
{
    const std::vector<Door>& doors = m_stage.level().doors;
    const auto reachOf = [&](std::uint32_t index) {
        return std::max(doors[index].reach, m_threat.playerRadius) + m_threat.doorMargin;
    };
    const std::vector<Vec2>& points = doors[door].points;
    Doorstep doorstep{Rect::around(points).grown(reachOf(door)), CellBits(m_grid)};
    for (std::size_t point = 1; point < points.size(); ++point) {
        const Segment edge{points[point - 1], points[point]};
        ShapeRaster(m_grid).fillCapsule(edge, reachOf(door), nullptr, doorstep.samples);
        for (const std::uint32_t other : m_surroundings->unlockedDoors) {
            if (m_stage.environment().doors().distanceTo(other, edge) <= reachOf(door) + reachOf(other))
                doorstep.doorsOpened.push_back(other);
        }
    }
    m_doorsteps.push_back(std::move(doorstep));
}

void PosePainter::paint(const Pose& pose, const Fixtures& fixtures, CellBits& bits)
{
    if (m_touchDistance > 0)
        m_raster.fillTouch(pose.body, m_touchDistance, bits);
    if (m_surroundings->switchedOff)
        return;
    const Sensor& sensor = pose.sensor;
    paintSenses(sensor, fixtures, bits);

    const double range =
        m_threat.kind == Threat::Kind::Hearing ? sensor.hearingRange : std::max(sensor.cone.range, sensor.nearRange);
    for (const Doorstep& doorstep : m_doorsteps) {
        if (distance(doorstep.area.clamped(sensor.cone.eye), sensor.cone.eye) > range + m_threat.clearance)
            continue;
        m_opened = fixtures;
        for (const std::uint32_t door : doorstep.doorsOpened)
            m_opened.doorOpen[door] = true;
        m_throughDoor.clear();
        paintSenses(sensor, m_opened, m_throughDoor);
        bits.add(m_throughDoor, [&](int row, int index) { return doorstep.samples.word(row, index); });
    }
}

void PosePainter::paintSenses(const Sensor& sensor, const Fixtures& fixtures, CellBits& bits)
{
    if (!fixtures.doorOpen.empty())
        m_raster.setDoors(fixtures.doorOpen);
    if (m_threat.kind == Threat::Kind::Hearing) {
        if (sensor.hearingRange > 0)
            m_raster.fillEarshot(sensor, bits);
        return;
    }
    if (sensor.nearRange > 0)
        m_raster.fillNear(sensor.cone.eye, sensor.nearRange, bits);
    if (sensor.cone.range <= 0)
        return;
    if (m_surroundings->zones.empty())
        return m_raster.fillCone(sensor.cone, sensor.body, bits);

    m_view.clear();
    m_raster.fillCone(sensor.cone, sensor.body, m_view);
    m_darkView.clear();
    m_raster.fillDisc(sensor.cone.eye, sensor.darkRange, m_darkView);
    const Concealment& hidden = concealmentWith(fixtures);
    bits.add(m_view, [&](int row, int index) {
        return ~hidden.cover.word(row, index) & (~hidden.dark.word(row, index) | m_darkView.word(row, index));
    });
}

const Concealment& PosePainter::concealmentWith(const Fixtures& fixtures)
{
    for (const auto& [known, concealment] : m_concealments) {
        if (m_surroundings->lightsOn.empty() || known == fixtures)
            return *concealment;
    }
    auto fresh = concealmentOf(m_stage, m_grid, m_surroundings->zones, m_threat.clearance, fixtures, m_cache);
    return *m_concealments.emplace_back(fixtures, std::move(fresh)).second;
}

} // namespace patrol
