#include "core/analysis/exposure/exposure_sweep.h"

#include <utility>

namespace patrol {

ExposureSweep::ExposureSweep(const CellGrid& grid, const WallIndex* walls)
    : m_raster(grid, walls), m_covered(grid), m_coveredBefore(grid), m_coveredSince(grid.size())
{
}

void ExposureSweep::advance(const std::vector<ViewCone>& cones, const IntervalSink& ended, const Progress& progress)
{
    ++m_tick;
    if (cones == m_cones)
        return;
    m_cones = cones;
    std::swap(m_covered, m_coveredBefore);
    m_covered.clear();
    for (std::size_t guard = 0; guard < cones.size(); ++guard) {
        progress.throwIfCancelled();
        m_raster.paint(guard, cones[guard], m_covered);
    }
    m_covered.forEachDifference(m_coveredBefore, [&](CellIndex cell) {
        if (m_covered.test(cell))
            m_coveredSince[cell] = m_tick;
        else
            ended(cell, {m_coveredSince[cell], m_tick - 1});
    });
}

void ExposureSweep::forEachOpenInterval(const IntervalSink& visit) const
{
    m_covered.forEachSet([&](CellIndex cell) { visit(cell, {m_coveredSince[cell], m_tick}); });
}

} // namespace patrol
