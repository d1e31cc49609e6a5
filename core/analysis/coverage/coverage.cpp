#include "core/analysis/coverage/coverage.h"

#include "core/analysis/coverage/reachable_floor.h"
#include "core/analysis/exposure/exposure_sweep.h"

#include <algorithm>

namespace patrol {

namespace {

std::vector<CellCoverage> floorCells(const std::shared_ptr<const Stage>& stage, const CellGrid& grid,
                                     const Progress& progress)
{
    const ReachableFloor floor(stage);
    std::vector<CellCoverage> cells(grid.size());
    for (CellIndex cell = 0; cell < grid.size(); ++cell) {
        progress.throwIfCancelled();
        cells[cell].floor = floor.contains(grid.place(cell));
    }
    return cells;
}

/// Adds up the floor's intervals, and the gaps between them, as they come.
class IdlenessTotals {
public:
    explicit IdlenessTotals(Coverage& coverage) : m_coverage(coverage), m_lastSeen(coverage.cells.size()) {}

    void add(CellIndex cell, Interval interval)
    {
        closeGap(cell, interval.first - 1);
        m_coverage.cells[cell].ticksSeen += interval.last - interval.first + 1;
        m_lastSeen[cell] = interval.last;
    }

    void finish()
    {
        std::size_t everSeen = 0;
        for (CellIndex cell = 0; cell < m_coverage.grid.size(); ++cell) {
            if (!m_coverage.cells[cell].floor)
                continue;
            closeGap(cell, static_cast<std::int32_t>(m_coverage.assumed.ticks));
            ++m_coverage.floorCells;
            everSeen += m_coverage.cells[cell].ticksSeen > 0 ? 1U : 0U;
            m_coverage.worstIdleness = std::max(m_coverage.worstIdleness, m_coverage.longestGapSeconds(cell));
        }
        const double floor = std::max(1.0, static_cast<double>(m_coverage.floorCells));
        const auto ticks = static_cast<double>(m_coverage.assumed.ticks);
        m_coverage.covered = static_cast<double>(everSeen) / floor;
        m_coverage.meanIdleness = m_idleArea / (floor * ticks * ticks) * m_coverage.assumed.seconds;
    }

private:
    void closeGap(CellIndex cell, std::int32_t end)
    {
        const std::int32_t gap = end - m_lastSeen[cell];
        m_coverage.cells[cell].longestGap = std::max(m_coverage.cells[cell].longestGap, gap);
        m_idleArea += 0.5 * gap * gap;
    }

    Coverage& m_coverage;
    std::vector<std::int32_t> m_lastSeen;
    double m_idleArea = 0; ///< Under the saw-tooth that idleness draws, over all cells.
};

} // namespace

Coverage measureCoverage(const std::shared_ptr<const Stage>& stage, const Scope& scope, CoverageDetail detail,
                         const Progress& progress, const AnalysisCache&)
{
    Coverage coverage;
    coverage.assumed = assume(*stage, scope);
    coverage.assumed.cell = cellSizeFor(stage->level(), scope.cell);
    coverage.grid = CellGrid::tiling(stage->level().bounds, coverage.assumed.cell);
    coverage.cells = floorCells(stage, coverage.grid, progress);

    IdlenessTotals tally(coverage);
    IntervalLog log;
    const IntervalSink count = [&](CellIndex cell, Interval interval) {
        if (coverage.cells[cell].floor)
            tally.add(cell, interval);
    };
    const IntervalSink countAndKeep = [&](CellIndex cell, Interval interval) {
        count(cell, interval);
        log.add(cell, interval);
    };

    ExposureSweep sweep(coverage.grid, &stage->terrain().sightWalls());
    std::vector<ViewCone> cones;
    runUndisturbed(stage, coverage.assumed, progress, [&](const World& world, Tick) {
        cones.resize(world.guardCount());
        for (std::size_t guard = 0; guard < cones.size(); ++guard)
            cones[guard] = world.guard(guard).cone;
        sweep.advance(cones, detail == CoverageDetail::Intervals ? countAndKeep : count, progress);
    });
    sweep.forEachOpenInterval(count);
    tally.finish();
    if (detail == CoverageDetail::Intervals)
        coverage.intervals = log.table(coverage.grid, sweep, progress);
    return coverage;
}

std::vector<Interval> intervalsSeen(const std::shared_ptr<const Stage>& stage, Vec2 place, const Scope& scope,
                                    const Progress& progress)
{
    std::vector<Interval> intervals;
    runUndisturbed(stage, assume(*stage, scope), progress, [&](const World& world, Tick tick) {
        for (std::size_t guard = 0; guard < world.guardCount(); ++guard) {
            if (sees(world.guard(guard).cone, place, stage->terrain().sightWalls())) {
                extendIntervals(intervals, tick);
                return;
            }
        }
    });
    return intervals;
}

} // namespace patrol
