#include "core/analysis/exposure/cell_grid.h"

#include "core/analysis/scope.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>

namespace patrol {

namespace {

constexpr double mostCells = 4'200'000;
constexpr double mostCellsUnasked = 300'000;
constexpr double cellsPerSightRange = 16;
constexpr double leastCellsAcross = 64;

CellGrid checkedGrid(Vec2 origin, double cell, double columns, double rows)
{
    if (columns * rows > mostCells) {
        throw AnalysisError(localise(
            "A cell size of {0} cuts this level into more than {1} cells. Choose a larger one.", cell, mostCells));
    }
    return {origin, cell, static_cast<int>(columns), static_cast<int>(rows)};
}

double shortestSight(const Level& level, double atMost)
{
    std::set<std::string_view> names;
    for (const Guard& guard : level.guards) {
        names.insert(guard.behaviour);
        if (guard.sight.range > 0)
            atMost = std::min(atMost, *guard.sight.range);
    }
    for (const std::string_view name : names) {
        if (const Behaviour* behaviour = findBehaviour(level, name); behaviour && behaviour->sight.range > 0)
            atMost = std::min(atMost, behaviour->sight.range);
    }
    return atMost;
}

} // namespace

CellGrid CellGrid::tiling(const Rect& area, double cell)
{
    const Vec2 inset{std::min(cell, area.width) / 2, std::min(cell, area.height) / 2};
    return checkedGrid(area.least() + inset, cell, std::max(1.0, std::round(area.width / cell)),
                       std::max(1.0, std::round(area.height / cell)));
}

CellGrid CellGrid::lattice(const Rect& area, double cell)
{
    return checkedGrid(area.least(), cell, std::floor(area.width / cell) + 1, std::floor(area.height / cell) + 1);
}

CellIndex CellGrid::nearest(Vec2 place) const
{
    const auto along = [this](double offset, int count) {
        return static_cast<int>(std::clamp(std::round(offset / cell), 0.0, count - 1.0));
    };
    return index(along(place.x - origin.x, columns), along(place.y - origin.y, rows));
}

double cellSizeFor(const Level& level, std::optional<double> wanted)
{
    const Rect& bounds = level.bounds;
    const double extent = std::max(bounds.width, bounds.height);
    if (wanted) {
        const bool sensible = *wanted > 0 && *wanted <= extent;
        if (!sensible)
            throw AnalysisError(localise("The cell size must be above 0 and at most {0}, the level's size.", extent));
        return *wanted;
    }
    const double ideal = std::min(shortestSight(level, extent) / cellsPerSightRange, extent / leastCellsAcross);
    double cell = std::ldexp(1.0, std::ilogb(std::max(ideal, 1e-9)));
    while ((bounds.width / cell + 1) * (bounds.height / cell + 1) > mostCellsUnasked)
        cell *= 2;
    return cell;
}

} // namespace patrol
