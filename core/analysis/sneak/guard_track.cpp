#include "core/analysis/sneak/guard_track.h"

#include "core/analysis/exposure/interval_table.h"

#include <algorithm>
#include <array>

namespace patrol {

GuardTrack::GuardTrack(const std::shared_ptr<const Stage>& stage, Seed seed)
    : m_world(stage, seed, PlayerPresence::Absent)
{
    for (std::size_t index = 0; index < m_world.guardCount(); ++index) {
        const GuardView guard = m_world.guard(index);
        m_guards.push_back({guard.cone.range, guard.cone.angle, guard.behaviour->hearing.range,
                            Rect::spanning(guard.position, guard.position)});
    }
}

void GuardTrack::recordNextTick()
{
    constexpr std::size_t mostPoses = 6'000'000;
    if (m_poses.size() * (m_guards.size() + 1) > mostPoses)
        throw OverBudget();
    std::vector<Pose>& poses = m_poses.emplace_back();
    poses.reserve(m_guards.size());
    for (std::size_t index = 0; index < m_guards.size(); ++index) {
        const ViewCone cone = m_world.guard(index).cone;
        poses.push_back({cone.eye, cone.facing});
        Watcher& watcher = m_guards[index];
        if (Rect& beat = watcher.beat; !beat.contains(cone.eye))
            beat = Rect::around(std::array{beat.least(), beat.greatest(), cone.eye});
        if (ticks() > 0) {
            const Vec2 before = pose(static_cast<GuardIndex>(index), ticks()).eye;
            watcher.longestStep = std::max(watcher.longestStep, distance(before, cone.eye));
        }
    }
    m_world.step();
}

ViewCone GuardTrack::cone(Sense sense, GuardIndex guard, Tick tick) const
{
    const Pose& stance = pose(guard, tick);
    const Watcher& watcher = m_guards[guard];
    if (sense == Sense::Hearing)
        return {.eye = stance.eye, .range = watcher.hearingRange};
    return {stance.eye, stance.facing, watcher.sightRange, watcher.sightAngle};
}

bool GuardTrack::senses(Sense sense, GuardIndex guard, Tick tick, Vec2 place) const
{
    constexpr double rounding = 1 + 1e-12;
    const double range = m_guards[guard].range(sense);
    if (distanceSquared(pose(guard, tick).eye, place) > range * range * rounding)
        return false;
    return sense == Sense::Hearing ? range > 0 : sees(cone(sense, guard, tick), place, sightWalls());
}

bool GuardTrack::notices(Tick tick, Vec2 from, Vec2 to, const PlayerMotion& motion) const
{
    const bool loud = motion.isLoud(from, to);
    for (GuardIndex guard = 0; guard < guardCount(); ++guard) {
        if (senses(Sense::Sight, guard, tick, to) || (loud && senses(Sense::Hearing, guard, tick, to)))
            return true;
    }
    return false;
}

std::vector<Interval> GuardTrack::intervalsAt(Sense sense, Vec2 place) const
{
    std::vector<Tick> sensed;
    for (GuardIndex guard = 0; guard < guardCount(); ++guard) {
        const Watcher& watcher = m_guards[guard];
        const double range = watcher.range(sense);
        if (range <= 0 || !watcher.beat.grown(range).contains(place))
            continue;
        const auto earlier = static_cast<std::ptrdiff_t>(sensed.size());
        for (Tick tick = 1; tick <= ticks(); ++tick) {
            if (senses(sense, guard, tick, place)) {
                sensed.push_back(tick);
            } else if (const double tooFar = distance(pose(guard, tick).eye, place) - range;
                       tooFar > watcher.longestStep) {
                // It needs this long to come within range.
                const double step = std::max(watcher.longestStep, tooFar / static_cast<double>(ticks()));
                tick += static_cast<Tick>(tooFar / step) - 1;
            }
        }
        std::ranges::inplace_merge(sensed, sensed.begin() + earlier);
    }
    std::vector<Interval> intervals;
    for (const Tick tick : sensed) {
        if (intervals.empty() || intervals.back().last < tick)
            extendIntervals(intervals, tick);
    }
    return intervals;
}

} // namespace patrol
