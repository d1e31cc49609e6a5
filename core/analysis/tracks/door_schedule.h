#pragma once

#include "core/analysis/tracks/track.h"
#include "core/perception/environment.h"
#include "core/simulation/stage.h"

namespace patrol {

/// When the undisturbed guards hold each door open.
class DoorSchedule {
public:
    DoorSchedule(const Stage& stage, const Tracks& tracks, Tick lastTick);

    std::span<const Interval> openTicks(std::size_t door) const { return m_openTicks[door]; }
    /// The first later tick that finds some door otherwise; the greatest tick of all if there is none.
    Tick nextMoveAfter(Tick tick) const;
    /// With all the other doors shut throughout.
    DoorSchedule ofDoors(std::span<const std::uint32_t> doors) const;
    /// Sets the doors as that tick finds them.
    void apply(Tick tick, Fixtures& fixtures) const;

    bool operator==(const DoorSchedule&) const = default;

    /// The intervals up to `lastTick` in which `test(pose, fixtures)` holds. The lights stay as they are in `fixtures`.
    /// A pose is tested again only after a door has moved.
    template <typename Test>
    std::vector<Interval> intervalsWhen(const Track& track, Tick lastTick, Fixtures fixtures, const Test& test) const
    {
        struct Verdict {
            std::size_t doorMoves = 0;
            bool holds = false;
        };
        std::vector<Verdict> verdicts(track.poses.size());
        std::vector<Interval> intervals;
        std::size_t doorMoves = 0;
        for (Tick tick = track.firstTick, nextMove = tick; tick <= lastTick; ++tick) {
            if (tick == nextMove) {
                apply(tick, fixtures);
                nextMove = nextMoveAfter(tick);
                ++doorMoves;
            }
            Verdict& verdict = verdicts[track.indexAt(tick)];
            if (verdict.doorMoves != doorMoves)
                verdict = {doorMoves, test(track.at(tick), fixtures)};
            if (verdict.holds)
                extendIntervals(intervals, tick);
        }
        return intervals;
    }

private:
    std::vector<std::vector<Interval>> m_openTicks;
};

} // namespace patrol
