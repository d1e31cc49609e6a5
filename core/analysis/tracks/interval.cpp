#include "core/analysis/tracks/interval.h"

#include <algorithm>

namespace patrol {

void uniteIntervals(std::vector<Interval>& intervals, std::span<const Interval> added, Tick lastTick)
{
    while (!added.empty() && added.back().first > lastTick)
        added = added.first(added.size() - 1);
    if (added.empty())
        return;

    const std::size_t own = intervals.size();
    intervals.insert(intervals.end(), added.begin(), added.end());
    if (own > 0) {
        // Merged from the back, which needs no second list.
        for (std::size_t left = own, other = added.size(); other > 0;) {
            Interval& next = intervals[left + other - 1];
            next = left > 0 && intervals[left - 1].first > added[other - 1].first ? intervals[--left] : added[--other];
        }
        std::size_t kept = 0;
        for (const Interval next : intervals) {
            const bool joins = next.first <= intervals[kept].last + 1;
            const Interval joined{intervals[kept].first, std::max(intervals[kept].last, next.last)};
            kept += joins ? 0 : 1;
            intervals[kept] = joins ? joined : next;
        }
        intervals.resize(kept + 1);
    }
    intervals.back().last = static_cast<std::int32_t>(std::min<Tick>(intervals.back().last, lastTick));
}

} // namespace patrol
