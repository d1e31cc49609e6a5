#include "core/analysis/checks/rules.h"
#include "core/analysis/exposure/cone_raster.h"
#include "core/base/text.h"
#include "core/geometry/polygon.h"

#include <algorithm>

namespace patrol {

namespace {

/// Tests a zone at a grid of places inside it, and just inside its outline where that is nearest to the guard.
class ZoneWatch {
public:
    ZoneWatch(const Zone& zone, const WallIndex& walls)
        : m_zone(zone), m_walls(walls), m_area(Rect::around(zone.points)),
          m_grid(CellGrid::tiling(m_area, std::max({m_area.width, m_area.height, 1e-6}) / samplesAcross)),
          m_raster(m_grid, &walls), m_inside(m_grid.size()), m_lit(m_grid)
    {
        for (CellIndex cell = 0; cell < m_grid.size(); ++cell)
            m_inside[cell] = polygonContains(zone.points, m_grid.place(cell));
    }

    std::optional<Vec2> placeSeen(std::size_t guard, const ViewCone& cone)
    {
        if (distance(m_area.clamped(cone.eye), cone.eye) > cone.range)
            return std::nullopt;
        m_lit.clear();
        m_raster.paint(guard, cone, m_lit);
        std::optional<Vec2> seen;
        m_lit.forEachSet([&](CellIndex cell) {
            if (!seen && m_inside[cell] && sees(cone, m_grid.place(cell), m_walls))
                seen = m_grid.place(cell);
        });
        return seen ? seen : rimSeen(cone);
    }

private:
    static constexpr double samplesAcross = 48;

    std::optional<Vec2> rimSeen(const ViewCone& cone) const
    {
        const std::vector<Vec2>& points = m_zone.points;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Vec2 rim = closestPoint({points[index], points[(index + 1) % points.size()]}, cone.eye);
            const Vec2 within = rim + normalised(rim - cone.eye) * (m_grid.cell / 100);
            if (sees(cone, within, m_walls) && polygonContains(points, within))
                return within;
        }
        return std::nullopt;
    }

    const Zone& m_zone;
    const WallIndex& m_walls;
    Rect m_area;
    CellGrid m_grid;
    ConeRaster m_raster;
    std::vector<bool> m_inside;
    CellBits m_lit;
};

std::string intrusionText(std::string_view guard, const Zone& zone, double seconds)
{
    if (zone.name.empty())
        return localise("{0} sees into a safe zone at {1:.2f} s.", guard, seconds);
    return localise("{0} sees into the safe zone {1} at {2:.2f} s.", guard, zone.name, seconds);
}

} // namespace

Problems checkSafeZoneSeen(const Inspection& inspection)
{
    const std::vector<Zone>& zones = inspection.level().zones;
    if (zones.empty())
        return {};
    std::vector<std::optional<ZoneWatch>> watches(zones.size());
    for (std::size_t index = 0; index < zones.size(); ++index) {
        inspection.progress.throwIfCancelled();
        watches[index].emplace(zones[index], inspection.terrain().sightWalls());
    }

    Problems problems;
    runUndisturbed(inspection.stage, inspection.assumed, inspection.progress, [&](const World& world, Tick tick) {
        for (std::size_t number = 0; number < world.guardCount(); ++number) {
            const GuardView guard = world.guard(number);
            for (std::size_t index = 0; index < zones.size(); ++index) {
                std::optional<ZoneWatch>& watch = watches[index];
                const std::optional<Vec2> place = watch ? watch->placeSeen(number, guard.cone) : std::nullopt;
                if (!place)
                    continue;
                watch.reset();
                problems.push_back(
                    {.rule = "safe-zone-seen",
                     .culprit = zones[index].id,
                     .subject = zones[index].name,
                     .message = intrusionText(guard.name, zones[index], inspection.stage->toSeconds(tick)),
                     .place = place,
                     .tick = tick});
            }
        }
    });
    return problems;
}

} // namespace patrol
