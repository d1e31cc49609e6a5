#pragma once

#include "core/analysis/exposure/exposure_map.h"
#include "core/analysis/scope.h"

#include <memory>
#include <vector>

namespace patrol {

struct CellCoverage {
    bool floor = false; ///< Its centre is on the ReachableFloor. Only these cells count.
    std::int32_t ticksSeen = 0;
    std::int32_t longestGap = 0; ///< In ticks, counting those before it is first seen and after it is last seen.
    std::int64_t squaredGaps = 0;

    bool operator==(const CellCoverage&) const = default;
};

/// What the guards see when nothing disturbs them.
struct Coverage {
    Assumptions assumed;
    CellGrid grid;
    std::vector<CellCoverage> cells;
    ExposureMap intervals; ///< Only with CoverageDetail::Intervals.

    std::size_t floorCells = 0;
    double covered = 0;      ///< The share of the floor that is ever seen.
    double meanIdleness = 0; ///< Seconds since a place was last seen, or since the start, over all places and times.
    double worstIdleness = 0;

    // These two need CoverageDetail::Intervals.
    std::vector<Interval> intervalsAt(CellIndex cell) const { return intervals.at(cell); }
    /// The one who sees it for longest comes first.
    std::vector<GuardIndex> guardsSeeing(CellIndex cell) const;

    double shareSeen(CellIndex cell) const { return cells[cell].ticksSeen / static_cast<double>(assumed.ticks); }
    double longestGapSeconds(CellIndex cell) const
    {
        return cells[cell].longestGap * assumed.seconds / static_cast<double>(assumed.ticks);
    }
};

/// Totals take the same memory for any span. Intervals also tell when each cell is seen.
enum class CoverageDetail : std::uint8_t { Totals, Intervals };

Coverage measureCoverage(const std::shared_ptr<const Stage>& stage, const Scope& scope = {},
                         CoverageDetail detail = CoverageDetail::Totals, const Progress& progress = {},
                         const AnalysisCache& cache = {});

/// When this very place is seen, by the simulation's own sight test.
std::vector<Interval> intervalsSeen(const std::shared_ptr<const Stage>& stage, Vec2 place, const Scope& scope = {},
                                    const Progress& progress = {}, const AnalysisCache& cache = {});

} // namespace patrol
