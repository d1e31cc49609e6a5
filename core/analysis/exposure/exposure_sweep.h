#pragma once

#include "core/analysis/exposure/cone_raster.h"
#include "core/analysis/exposure/interval.h"
#include "core/base/progress.h"

#include <functional>
#include <vector>

namespace patrol {

using IntervalSink = std::function<void(CellIndex, Interval)>;

/// Turns each tick's cones into intervals for each cell. Only the cells that change from tick to tick cost anything
/// more than a bit.
class ExposureSweep {
public:
    ExposureSweep(const CellGrid& grid, const WallIndex* walls);

    /// Takes the next tick's cones, one for each guard, and hands over the intervals that ended with the tick before.
    void advance(const std::vector<ViewCone>& cones, const IntervalSink& ended, const Progress& progress);
    /// Hands over the intervals that have not ended, as far as they have come.
    void forEachOpenInterval(const IntervalSink& visit) const;

private:
    ConeRaster m_raster;
    std::vector<ViewCone> m_cones;
    CellBits m_covered;
    CellBits m_coveredBefore;
    std::vector<std::int32_t> m_coveredSince;
    std::int32_t m_tick = 0;
};

} // namespace patrol
