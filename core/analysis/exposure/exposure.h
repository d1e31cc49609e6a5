#pragma once

#include "core/analysis/exposure/cell_bits.h"
#include "core/analysis/exposure/threat.h"
#include "core/analysis/tracks/track.h"
#include "core/base/progress.h"

#include <memory>
#include <span>
#include <vector>

namespace patrol {

class Stage;

/// When each sample of a grid is exposed to one guard.
struct Exposure {
    Tick lastTick = 0;
    CellBox box;                       ///< No sample outside it ever is.
    std::vector<std::uint32_t> starts; ///< Where the intervals of each sample in the box begin, row by row.
    std::vector<Interval> intervals;

    std::span<const Interval> at(int column, int row) const
    {
        if (!box.columns.holds(column) || !box.rows.holds(row))
            return {};
        const std::size_t slot = slotOf(column, row);
        return {intervals.data() + starts[slot], intervals.data() + starts[slot + 1]};
    }
    std::size_t slotOf(int column, int row) const
    {
        return static_cast<std::size_t>((row - box.rows.first) * box.columns.size() + column - box.columns.first);
    }
    std::size_t footprint() const { return bytesIn(starts, intervals); }
};

/// In the order of the level's guards.
using Exposures = std::vector<std::shared_ptr<const Exposure>>;

/// Each guard's exposure up to `lastTick` or later. Only those that the cache lacks are worked out.
/// Throws OverBudget when they would take too much memory.
Exposures measureExposures(const Stage& stage, const Tracks& tracks, Tick lastTick, const CellGrid& grid,
                           const Threat& threat, const AnalysisCache& cache, const Progress& progress,
                           const Situation& situation = {});

} // namespace patrol
