#include "core/analysis/tracks/interval.h"

#include <algorithm>

namespace patrol {

void uniteIntervals(std::vector<Interval>& intervals, std::span<const Interval> added, Tick lastTick)
{
    while (!added.empty() && added.back().first > lastTick)
        added = added.first(added.size() - 1);
    if (added.empty())
        return;

    // Merged from the back, which needs no second list.
    std::size_t own = intervals.size();
    intervals.resize(own + added.size());
    for (std::size_t other = added.size(); other > 0;) {
        Interval& next = intervals[own + other - 1];
        next = own > 0 && intervals[own - 1].first > added[other - 1].first ? intervals[--own] : added[--other];
    }

    std::size_t kept = 0;
    for (const Interval next : intervals) {
        if (next.first > intervals[kept].last + 1)
            intervals[++kept] = next;
        else
            intervals[kept].last = std::max(intervals[kept].last, next.last);
    }
    intervals.resize(kept + 1);
    intervals.back().last = static_cast<std::int32_t>(std::min<Tick>(intervals.back().last, lastTick));
}

} // namespace patrol
