#include "core/analysis/tracks/door_schedule.h"

#include <algorithm>
#include <limits>

namespace patrol {

DoorSchedule::DoorSchedule(const Stage& stage, const Tracks& tracks, Tick lastTick)
    : m_openTicks(stage.level().doors.size())
{
    for (const auto& track : tracks) {
        for (const DoorOpening& opening : track->openings)
            uniteIntervals(m_openTicks[opening.door], {&opening.ticks, 1}, lastTick);
    }
}

Tick DoorSchedule::nextMoveAfter(Tick tick) const
{
    Tick next = std::numeric_limits<Tick>::max();
    for (const std::vector<Interval>& open : m_openTicks) {
        const auto later = std::ranges::partition_point(open, [&](Interval interval) { return interval.last < tick; });
        if (later != open.end())
            next = std::min<Tick>(next, later->first > tick ? later->first : later->last + 1);
    }
    return next;
}

DoorSchedule DoorSchedule::ofDoors(std::span<const std::uint32_t> doors) const
{
    DoorSchedule some = *this;
    for (std::uint32_t door = 0; door < m_openTicks.size(); ++door) {
        if (std::ranges::find(doors, door) == doors.end())
            some.m_openTicks[door] = {};
    }
    return some;
}

void DoorSchedule::apply(Tick tick, Fixtures& fixtures) const
{
    for (std::size_t door = 0; door < m_openTicks.size(); ++door)
        fixtures.doorOpen[door] = overlaps(m_openTicks[door], tick, tick);
}

} // namespace patrol
