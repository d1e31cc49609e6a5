#pragma once

#include "core/analysis/exposure/exposure.h"
#include "core/geometry/buckets.h"

namespace patrol {

/// Several guards' exposures on one grid, merged for whichever sample is asked about.
class ExposureMap {
public:
    ExposureMap() = default;
    /// Nothing after `lastTick` counts.
    ExposureMap(const CellGrid& grid, Exposures exposures, Tick lastTick);

    const Exposures& exposures() const { return m_exposures; }

    /// Calls `visit(guard, intervals)` for each guard whose exposure may reach the sample. They may run past the last
    /// tick.
    template <typename Visitor>
    void forEachGuardAt(CellIndex cell, const Visitor& visit) const
    {
        if (m_exposures.empty())
            return;
        const int column = m_grid.columnOf(cell);
        const int row = m_grid.rowOf(cell);
        for (const GuardIndex guard : m_guardsByBlock[blockOf(column / blockSide, row / blockSide)])
            visit(guard, m_exposures[guard]->at(column, row));
    }

    /// The intervals in which the sample is exposed to anyone.
    std::vector<Interval> at(CellIndex cell) const;
    /// The same, into a list that is used again and again.
    void merge(CellIndex cell, std::vector<Interval>& merged) const;

private:
    static constexpr int blockSide = 16;

    std::size_t blockOf(int column, int row) const
    {
        return static_cast<std::size_t>(row * (m_grid.columns / blockSide + 1) + column);
    }

    CellGrid m_grid;
    Exposures m_exposures;
    Tick m_lastTick = 0;
    Buckets<GuardIndex> m_guardsByBlock;
};

} // namespace patrol
