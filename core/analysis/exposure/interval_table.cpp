#include "core/analysis/exposure/interval_table.h"

#include "core/analysis/exposure/exposure_sweep.h"
#include "core/base/text.h"

#include <numeric>

namespace patrol {

OverBudget::OverBudget()
    : AnalysisError(localise("This would take too much memory. Choose a shorter time span or a larger cell size."))
{
}

void IntervalLog::add(CellIndex cell, Interval interval)
{
    constexpr std::size_t mostIntervals = 8'000'000;
    if (m_entries.size() == mostIntervals)
        throw OverBudget();
    m_entries.push_back({cell, interval});
}

IntervalTable IntervalLog::table(const CellGrid& grid, const ExposureSweep& sweep, const Progress& progress) const
{
    const auto forEachInterval = [&](const auto& visit) {
        for (const Entry& entry : m_entries) {
            progress.throwIfCancelled();
            visit(entry.cell, entry.interval);
        }
        sweep.forEachOpenInterval(visit);
    };

    IntervalTable table;
    table.m_starts.resize(grid.size() + 1);
    forEachInterval([&](CellIndex cell, Interval) { ++table.m_starts[cell + 1]; });
    std::partial_sum(table.m_starts.begin(), table.m_starts.end(), table.m_starts.begin());
    table.m_intervals.resize(table.m_starts.back());
    std::vector<std::uint32_t> next = table.m_starts;
    forEachInterval([&](CellIndex cell, Interval interval) { table.m_intervals[next[cell]++] = interval; });
    return table;
}

} // namespace patrol
