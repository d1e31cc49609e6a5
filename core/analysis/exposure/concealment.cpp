#include "core/analysis/exposure/concealment.h"

#include "core/analysis/exposure/shape_raster.h"
#include "core/geometry/angle.h"

namespace patrol {

Concealment::Concealment(const Stage& stage, const CellGrid& grid, std::span<const Zone> zones, double clearance,
                         const Fixtures& fixtures)
    : cover(grid), dark(grid)
{
    const Environment& environment = stage.environment();
    const WallIndex& walls = stage.terrain().movementWalls();
    const double radius = stage.level().player ? stage.level().player->radius : 0;
    const auto holdsAround = [&](Vec2 sample, const auto& test) {
        if (!test(sample))
            return false;
        for (double angle = 0; clearance > 0 && angle < 360; angle += 45) {
            const Vec2 place = sample + directionOf(angle) * clearance;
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

} // namespace patrol
