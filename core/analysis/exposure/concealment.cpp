#include "core/analysis/exposure/concealment.h"

#include "core/analysis/exposure/shape_raster.h"
#include "core/geometry/angle.h"

namespace patrol {

namespace {

struct ConcealmentKey {
    TerrainKey terrain;
    CellGrid grid;
    std::vector<Zone> zones;
    std::vector<Zone> allZones; ///< A clearance may reach into any of them.
    std::vector<Light> lights;
    std::vector<Door> doors;
    Fixtures fixtures;
    double clearance = 0;
    double playerRadius = 0;

    std::size_t hash() const { return terrain.hash() ^ std::hash<std::vector<bool>>()(fixtures.doorOpen); }
    bool operator==(const ConcealmentKey&) const = default;
};

double playerRadiusIn(const Level& level)
{
    return level.player ? level.player->radius : 0;
}

} // namespace

Concealment::Concealment(const Stage& stage, const CellGrid& grid, std::span<const Zone> zones, double clearance,
                         const Fixtures& fixtures)
    : cover(grid), dark(grid)
{
    const Environment& environment = stage.environment();
    const WallIndex& walls = stage.terrain().movementWalls();
    const double radius = playerRadiusIn(stage.level());
    std::vector<Vec2> offsets;
    for (double angle = 0; clearance > 0 && angle < 360; angle += 45)
        offsets.push_back(directionOf(angle) * clearance);
    const auto holdsAround = [&](Vec2 sample, const auto& test) {
        if (!test(sample))
            return false;
        for (const Vec2 offset : offsets) {
            const Vec2 place = sample + offset;
            if (!test(place) && stage.level().bounds.contains(place) && walls.fits(place, radius) &&
                !walls.separates(sample, place))
                return false;
        }
        return true;
    };
    for (const Zone& zone : zones) {
        const bool isCover = zone.kind == ZoneKind::Cover;
        const auto conceals = [&](Vec2 place) {
            return isCover ? environment.inCover(place) : environment.inDark(place, fixtures);
        };
        const CellBox box = ShapeRaster(grid).boxAround(Rect::around(zone.points), 0);
        for (int row = box.rows.first; row <= box.rows.last; ++row) {
            for (int column = box.columns.first; column <= box.columns.last; ++column) {
                if (holdsAround(grid.place(column, row), conceals))
                    (isCover ? cover : dark).set(column, row);
            }
        }
    }
}

std::shared_ptr<const Concealment> concealmentOf(const Stage& stage, const CellGrid& grid,
                                                 const std::vector<Zone>& zones, double clearance,
                                                 const Fixtures& fixtures, const AnalysisCache& cache)
{
    const Level& level = stage.level();
    const ConcealmentKey key{TerrainKey(stage.sharedTerrain()),
                             grid,
                             zones,
                             level.zones,
                             level.lights,
                             level.doors,
                             fixtures,
                             clearance,
                             playerRadiusIn(level)};
    return cache.obtain(key, [&] { return Concealment(stage, grid, zones, clearance, fixtures); });
}

} // namespace patrol
