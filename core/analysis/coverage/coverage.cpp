#include "core/analysis/coverage/coverage.h"

#include "core/analysis/coverage/crowd_exposures.h"
#include "core/analysis/coverage/reachable_floor.h"
#include "core/analysis/tracks/door_schedule.h"
#include "core/analysis/tracks/tracks.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <set>

namespace patrol {

namespace {

/// Each cell's totals, and the exposures that they were added up from.
struct CellTotals {
    std::vector<CellCoverage> cells;
    Exposures exposures;

    std::size_t footprint() const { return bytesIn(cells, exposures); }
};

/// Finds the last totals for the same floor. Unlike other keys it leaves the guards out, since totals are a start
/// for any guards.
struct FloorKey {
    TerrainKey terrain;
    CellGrid grid;
    Tick ticks = 0;
    std::optional<std::pair<Vec2, double>> player;

    std::size_t hash() const { return terrain.hash(); }
    bool operator==(const FloorKey&) const = default;
};

void addGap(CellCoverage& cell, std::int32_t gap)
{
    cell.longestGap = std::max(cell.longestGap, gap);
    cell.squaredGaps += std::int64_t{gap} * gap;
}

/// `lastSeen` is the end of the last interval that was added.
void addIntervals(CellCoverage& cell, std::span<const Interval> intervals, std::int32_t& lastSeen)
{
    for (const Interval interval : intervals) {
        addGap(cell, interval.first - 1 - lastSeen);
        cell.ticksSeen += interval.last - interval.first + 1;
        lastSeen = interval.last;
    }
}

std::vector<CellCoverage> unseenFloor(const std::shared_ptr<const Stage>& stage, const Coverage& coverage,
                                      const Progress& progress)
{
    const ReachableFloor floor(stage);
    std::vector<CellCoverage> cells(coverage.grid.size());
    forEachInParallel(static_cast<std::size_t>(coverage.grid.rows), [&](std::size_t row) {
        for (int column = 0; column < coverage.grid.columns; ++column) {
            progress.throwIfCancelled();
            if (const CellIndex cell = coverage.grid.index(column, static_cast<int>(row));
                floor.contains(coverage.grid.place(cell))) {
                cells[cell].floor = true;
                addGap(cells[cell], static_cast<std::int32_t>(coverage.assumed.ticks));
            }
        }
    });
    return cells;
}

/// The cells that an exposure in only one of the two lists reaches.
CellBits cellsThatDiffer(const CellGrid& grid, const Exposures& before, const Exposures& now)
{
    std::set<const Exposure*> changed;
    for (const Exposures* list : {&before, &now}) {
        for (const auto& exposure : *list) {
            if (changed.erase(exposure.get()) == 0)
                changed.insert(exposure.get());
        }
    }
    CellBits cells(grid);
    for (const Exposure* exposure : changed) {
        const CellBox& box = exposure->box;
        cells.include(box);
        for (int row = box.rows.first; row <= box.rows.last; ++row) {
            for (int column = box.columns.first; column <= box.columns.last; ++column) {
                if (!exposure->at(column, row).empty())
                    cells.set(column, row);
            }
        }
    }
    return cells;
}

/// Adds up only the cells whose guards have changed since the last time.
void addUpCells(const std::shared_ptr<const Stage>& stage, Coverage& coverage, const Exposures& exposures,
                const AnalysisCache& cache, const Progress& progress)
{
    const Tick ticks = coverage.assumed.ticks;
    coverage.intervals = ExposureMap(coverage.grid, exposures, ticks);

    const auto& player = stage->level().player;
    const FloorKey key{TerrainKey(stage->sharedTerrain()), coverage.grid, ticks,
                       player ? std::optional(std::pair(player->position, player->radius)) : std::nullopt};
    const auto last = cache.find<CellTotals>(key);
    coverage.cells = last ? last->cells : unseenFloor(stage, coverage, progress);

    std::vector<Interval> intervals;
    const CellBits changed = cellsThatDiffer(coverage.grid, last ? last->exposures : Exposures{}, exposures);
    changed.forEachSet([&](CellIndex index) {
        CellCoverage& cell = coverage.cells[index];
        if (!cell.floor)
            return;
        progress.throwIfCancelled();
        coverage.intervals.merge(index, intervals);
        cell = {.floor = true};
        std::int32_t lastSeen = 0;
        addIntervals(cell, intervals, lastSeen);
        addGap(cell, static_cast<std::int32_t>(ticks) - lastSeen);
    });
    cache.keep(key, CellTotals{coverage.cells, exposures});
}

void coverAtOnce(const std::shared_ptr<const Stage>& stage, Coverage& coverage, const AnalysisCache& cache,
                 const Progress& progress)
{
    const Tick ticks = coverage.assumed.ticks;
    const Tracks tracks = trackGuards(*stage, coverage.assumed.seed, ticks, cache, progress.part(0, 0.1));
    addUpCells(stage, coverage,
               measureExposures(*stage, tracks, ticks, coverage.grid, {}, cache, progress.part(0.1, 1)), cache,
               progress);
}

void coverInStretches(const std::shared_ptr<const Stage>& stage, Coverage& coverage, Tick longest,
                      const AnalysisCache& cache, const Progress& progress)
{
    coverage.cells = unseenFloor(stage, coverage, progress);
    for (CellCoverage& cell : coverage.cells)
        cell = {.floor = cell.floor};
    std::vector<std::int32_t> lastSeen(coverage.cells.size());
    std::vector<Interval> intervals;
    forEachStretch(*stage, coverage.assumed, longest, cache, progress,
                   [&](const Tracks& tracks, Tick lastTick, const Progress& within) {
                       const ExposureMap seen(
                           coverage.grid, measureExposures(*stage, tracks, lastTick, coverage.grid, {}, cache, within),
                           lastTick);
                       for (CellIndex index = 0; index < coverage.cells.size(); ++index) {
                           if (!coverage.cells[index].floor)
                               continue;
                           seen.merge(index, intervals);
                           addIntervals(coverage.cells[index], intervals, lastSeen[index]);
                           if (lastTick == coverage.assumed.ticks)
                               addGap(coverage.cells[index], static_cast<std::int32_t>(lastTick) - lastSeen[index]);
                       }
                   });
}

/// Cuts the span into ever shorter stretches until one fits in memory.
void coverSomehow(const std::shared_ptr<const Stage>& stage, Coverage& coverage, CoverageDetail detail,
                  const AnalysisCache& cache, const Progress& progress)
{
    if (detail != CoverageDetail::Intervals && coverage.assumed.ticks > usualStretch(stage->level())) {
        if (const auto exposures = measureCrowdExposures(*stage, coverage.assumed, coverage.grid, cache, progress))
            return addUpCells(stage, coverage, *exposures, cache, progress);
    }
    for (Tick longest = std::min(coverage.assumed.ticks, usualStretch(stage->level()));; longest /= 4) {
        try {
            if (detail == CoverageDetail::Intervals || longest == coverage.assumed.ticks)
                return coverAtOnce(stage, coverage, cache, progress);
            return coverInStretches(stage, coverage, longest, cache, progress);
        } catch (const OverBudget&) {
            if (detail == CoverageDetail::Intervals || longest < 4)
                throw;
        }
    }
}

void addUpFloor(Coverage& coverage)
{
    std::size_t everSeen = 0;
    std::int32_t longestGap = 0;
    double squaredGaps = 0;
    for (const CellCoverage& cell : coverage.cells) {
        coverage.floorCells += cell.floor ? 1U : 0U;
        everSeen += cell.ticksSeen > 0 ? 1U : 0U;
        longestGap = std::max(longestGap, cell.longestGap);
        squaredGaps += static_cast<double>(cell.squaredGaps);
    }
    const double floor = std::max(1.0, static_cast<double>(coverage.floorCells));
    const auto ticks = static_cast<double>(coverage.assumed.ticks);
    coverage.covered = static_cast<double>(everSeen) / floor;
    coverage.worstIdleness = longestGap * coverage.assumed.seconds / ticks;
    // Idleness draws a saw-tooth, and the area under each tooth is half its gap squared.
    coverage.meanIdleness = squaredGaps / 2 / (floor * ticks * ticks) * coverage.assumed.seconds;
}

} // namespace

std::vector<GuardIndex> Coverage::guardsSeeing(CellIndex cell) const
{
    std::vector<std::pair<Tick, GuardIndex>> watchers;
    intervals.forEachGuardAt(cell, [&](GuardIndex guard, std::span<const Interval> seen) {
        Tick ticks = 0;
        for (const Interval interval : seen)
            ticks += std::max<Tick>(0, std::min<Tick>(interval.last, assumed.ticks) - interval.first + 1);
        if (ticks > 0)
            watchers.emplace_back(-ticks, guard);
    });
    std::ranges::sort(watchers);
    std::vector<GuardIndex> guards;
    for (const auto& watcher : watchers)
        guards.push_back(watcher.second);
    return guards;
}

Coverage measureCoverage(const std::shared_ptr<const Stage>& stage, const Scope& scope, CoverageDetail detail,
                         const Progress& progress, const AnalysisCache& cache)
{
    Coverage coverage;
    coverage.assumed = assume(*stage, scope);
    coverage.assumed.cell = cellSizeFor(stage->level(), scope.cell);
    coverage.grid = CellGrid::tiling(stage->level().bounds, coverage.assumed.cell);
    coverSomehow(stage, coverage, detail, cache, progress);
    addUpFloor(coverage);
    return coverage;
}

std::vector<Interval> intervalsSeen(const std::shared_ptr<const Stage>& stage, Vec2 place, const Scope& scope,
                                    const Progress& progress, const AnalysisCache& cache)
{
    std::vector<Interval> intervals;
    forEachStretch(*stage, assume(*stage, scope), usualStretch(stage->level()), cache, progress,
                   [&](const Tracks& tracks, Tick lastTick, const Progress&) {
                       const Environment& environment = stage->environment();
                       const DoorSchedule doors(*stage, tracks, lastTick);
                       const auto seesPlace = [&](const Pose& pose, const Fixtures& fixtures) {
                           return environment.sees(pose.sensor, place, 0, fixtures);
                       };
                       for (const auto& track : tracks)
                           uniteIntervals(
                               intervals,
                               doors.intervalsWhen(*track, lastTick, environment.fixturesAtRest(), seesPlace),
                               lastTick);
                   });
    return intervals;
}

} // namespace patrol
