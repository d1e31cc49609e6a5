#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "core/analysis/exposure/interval.h"
#include "core/analysis/scope.h"

#include <deque>
#include <span>
#include <vector>

namespace patrol {

class ExposureSweep;

/// The answer would need more memory than an analysis may take.
class OverBudget : public AnalysisError {
public:
    OverBudget();
};

/// Every cell's intervals, in order.
class IntervalTable {
public:
    /// Empty for a table that was never filled.
    std::span<const Interval> at(CellIndex cell) const
    {
        if (m_starts.empty())
            return {};
        return std::span(m_intervals).subspan(m_starts[cell], m_starts[cell + 1] - m_starts[cell]);
    }

private:
    friend class IntervalLog;

    std::vector<std::uint32_t> m_starts;
    std::vector<Interval> m_intervals;
};

/// Collects intervals as they end.
class IntervalLog {
public:
    /// Throws OverBudget when it is full.
    void add(CellIndex cell, Interval interval);
    /// What was collected, and what is still open in the sweep that it came from.
    IntervalTable table(const CellGrid& grid, const ExposureSweep& sweep, const Progress& progress) const;

private:
    struct Entry {
        CellIndex cell = 0;
        Interval interval;
    };

    std::deque<Entry> m_entries;
};

} // namespace patrol
