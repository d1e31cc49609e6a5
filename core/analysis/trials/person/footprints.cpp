#include "core/analysis/trials/person/footprints.h"

#include "core/analysis/trials/body_avoidance.h"
#include "core/geometry/angle.h"

#include <mutex>

namespace patrol {

std::shared_ptr<const Footprint> Footprints::of(GuardPose pose) const
{
    constexpr double degreeStep = 5;
    constexpr std::size_t mostBytes = 128 << 20;
    ViewCone& cone = pose.cone;
    const double step = m_keys.grid().cell / 2;
    const Vec2 eye{std::round(cone.eye.x / step) * step, std::round(cone.eye.y / step) * step};
    // Beside a wall, a small move changes much of the view.
    if (m_setup.stage.terrain().sightWalls().fits(cone.eye, step))
        cone.eye = eye;
    cone.facing =
        cone.angle < 360 ? directionOf(std::round(angleOf(cone.facing) / degreeStep) * degreeStep) : Vec2{1, 0};

    const std::array key{
        cone.eye.x,        cone.eye.y,  cone.facing.x,         cone.facing.y,
        cone.range,        cone.angle,  pose.nearRange,        pose.darkRange,
        pose.hearingRange, pose.radius, pose.body ? 1.0 : 0.0, pose.hearingWalls == HearingWalls::Around ? 1.0 : 0.0};
    {
        const std::shared_lock lock(m_mutex);
        if (const auto known = m_known.find(key); known != m_known.end())
            return known->second;
    }
    auto footprint = std::make_shared<const Footprint>(measure(pose));
    const std::unique_lock lock(m_mutex);
    if (m_bytes > mostBytes) {
        m_known.clear();
        m_bytes = 0;
    }
    m_bytes += sizeof(key) + sizeof(Footprint) + footprint->seen.size() * footprint->seen.back().bytes() +
               footprint->heard.bytes();
    m_known.emplace(key, footprint);
    return footprint;
}

Footprint Footprints::measure(const GuardPose& pose) const
{
    const CellGrid& grid = m_keys.grid();
    const ViewCone& cone = pose.cone;
    const double touch = (pose.radius + m_setup.area.radius()) * (1 + bodyCushion);
    Sensor keener = pose;
    keener.hearingRange += pose.hearingRange > 0 ? 2 * grid.cell : 0;
    const double reach = std::max({cone.range, pose.nearRange, keener.hearingRange, touch}) + grid.cell;
    const CellIndex first = grid.nearest(cone.eye - Vec2{reach, reach});
    const CellIndex last = grid.nearest(cone.eye + Vec2{reach, reach});

    Footprint footprint;
    for (int row = grid.rowOf(first); row <= grid.rowOf(last); ++row) {
        for (int column = grid.columnOf(first); column <= grid.columnOf(last); ++column) {
            const CellIndex cell = grid.index(column, row);
            if (!m_keys.floor().contains(cell))
                continue;
            const Vec2 place = m_keys.place(cell);
            if (m_setup.wouldHear(keener, place, Footsteps::Loud))
                footprint.heard.insert(cell);
            if (m_setup.wouldSee(pose, place) || m_setup.wouldHear(pose, place, Footsteps::Quiet) ||
                (distanceSquared(place, cone.eye) < touch * touch && !m_setup.area.walls().separates(cone.eye, place)))
                footprint.seen[0].insert(cell);
        }
    }
    addSlivers(pose, footprint.seen[0]);
    for (std::size_t berth = 1; berth <= widestBerth; ++berth)
        footprint.seen[berth] = m_keys.grown(footprint.seen[berth - 1]);
    return footprint;
}

/// A beam through a slit can fall between the cells, though a person sees it drawn on the floor.
void Footprints::addSlivers(const GuardPose& pose, CellSet& seen) const
{
    constexpr double degreesPerChord = 30;
    const Environment& environment = m_setup.stage.environment();
    const CellGrid& grid = m_keys.grid();
    const Vec2 eye = pose.cone.eye;
    const CellSet covered = m_keys.grown(seen);
    const std::vector<Vec2> outline = environment.visibleRegion(pose.cone, m_setup.doorsOpen, degreesPerChord);
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2 end = lerp(outline[corner], outline[(corner + 1) % outline.size()], 0.5);
        const int steps =
            static_cast<int>(std::min(2 * distance(eye, end) / grid.cell, 2.0 * (grid.columns + grid.rows)));
        for (int step = 1; step < steps; ++step) {
            const Vec2 place = lerp(eye, end, static_cast<double>(step) / steps);
            if (covered.contains(grid.nearest(place)) || !m_setup.wouldSee(pose, place))
                continue;
            if (const auto cell = m_keys.cellAt(place))
                seen.insert(*cell);
        }
    }
}

} // namespace patrol
