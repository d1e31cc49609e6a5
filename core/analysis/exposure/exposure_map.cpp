#include "core/analysis/exposure/exposure_map.h"

namespace patrol {

ExposureMap::ExposureMap(const CellGrid& grid, Exposures exposures, Tick lastTick)
    : m_grid(grid), m_exposures(std::move(exposures)), m_lastTick(lastTick),
      m_guardsByBlock(blockOf(0, grid.rows / blockSide + 1), [this](const auto& put) {
          for (GuardIndex guard = 0; guard < m_exposures.size(); ++guard) {
              if (m_exposures[guard]->intervals.empty())
                  continue;
              const auto& [columns, rows] = m_exposures[guard]->box;
              for (int row = rows.first / blockSide; row <= rows.last / blockSide; ++row) {
                  for (int column = columns.first / blockSide; column <= columns.last / blockSide; ++column)
                      put(blockOf(column, row), guard);
              }
          }
      })
{
}

std::vector<Interval> ExposureMap::at(CellIndex cell) const
{
    std::vector<Interval> merged;
    merge(cell, merged);
    return merged;
}

void ExposureMap::merge(CellIndex cell, std::vector<Interval>& merged) const
{
    merged.clear();
    forEachGuardAt(cell, [&](GuardIndex, std::span<const Interval> own) {
        if (!own.empty())
            uniteIntervals(merged, own, m_lastTick);
    });
}

} // namespace patrol
