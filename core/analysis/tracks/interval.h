#pragma once

#include "core/simulation/event.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace patrol {

/// The ticks from `first` to `last`, both included, in which a place is sensed without a break. In time, it runs from
/// the start of the first to the end of the last. 32 bits hold the longest span at the highest tick rate.
struct Interval {
    std::int32_t first = 0;
    std::int32_t last = 0;

    bool operator==(const Interval&) const = default;
};

/// Adds a tick that is later than all those in `intervals`.
inline void extendIntervals(std::vector<Interval>& intervals, Tick tick)
{
    const auto added = static_cast<std::int32_t>(tick);
    if (!intervals.empty() && intervals.back().last + 1 == added)
        intervals.back().last = added;
    else
        intervals.push_back({added, added});
}

/// Whether any of the intervals, which are in order, has a tick from `first` to `last`.
inline bool overlaps(std::span<const Interval> intervals, Tick first, Tick last)
{
    const auto next = std::ranges::partition_point(intervals, [&](Interval interval) { return interval.last < first; });
    return next != intervals.end() && next->first <= last;
}

/// Adds the intervals up to `lastTick`. Both lists are in order, and so is the result.
void uniteIntervals(std::vector<Interval>& intervals, std::span<const Interval> added, Tick lastTick);

} // namespace patrol
