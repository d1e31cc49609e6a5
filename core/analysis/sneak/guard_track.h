#pragma once

#include "core/analysis/exposure/interval.h"
#include "core/analysis/sneak/player_motion.h"
#include "core/simulation/world.h"

#include <memory>
#include <vector>

namespace patrol {

enum class Sense : std::uint8_t { Sight, Hearing };

/// How the undisturbed guards stand at each tick, recorded as far ahead as is needed. A player whom nobody senses
/// changes nothing, so this is also the run that such a player meets.
class GuardTrack {
public:
    GuardTrack(const std::shared_ptr<const Stage>& stage, Seed seed);

    /// Throws OverBudget when it is full.
    void recordNextTick();

    Tick ticks() const { return m_world.tick(); }
    GuardIndex guardCount() const { return static_cast<GuardIndex>(m_guards.size()); }
    const WallIndex& sightWalls() const { return m_world.stage().terrain().sightWalls(); }

    /// What the guard senses with in that tick, from 1 to ticks(). Hearing is a full circle that walls do not cut.
    ViewCone cone(Sense sense, GuardIndex guard, Tick tick) const;
    bool senses(Sense sense, GuardIndex guard, Tick tick, Vec2 place) const;
    /// Whether any guard notices a player who makes this move in that tick.
    bool notices(Tick tick, Vec2 from, Vec2 to, const PlayerMotion& motion) const;
    std::vector<Interval> intervalsAt(Sense sense, Vec2 place) const;

private:
    struct Pose {
        Vec2 eye;
        Vec2 facing;
    };
    struct Watcher {
        double sightRange = 0;
        double sightAngle = 0;
        double hearingRange = 0;
        Rect beat; ///< Holds every place where it has been.
        double longestStep = 0;

        double range(Sense sense) const { return sense == Sense::Sight ? sightRange : hearingRange; }
    };

    const Pose& pose(GuardIndex guard, Tick tick) const { return m_poses[static_cast<std::size_t>(tick - 1)][guard]; }

    World m_world;
    std::vector<Watcher> m_guards;
    std::vector<std::vector<Pose>> m_poses;
};

} // namespace patrol
