#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/geometry/rect.h"
#include "core/perception/vision.h"
#include "core/simulation/event.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace patrol {

/// An undisturbed guard in one tick.
struct Pose {
    ViewCone cone; ///< What it looks with, before it moves.
    double earshot = 0;
    Vec2 body; ///< Where it is after it has moved.
    bool triesToWalk = false;
};

using PoseIndex = std::uint32_t;

/// What one guard does while no player is about. A player whom nobody senses changes nothing, so this is also what such
/// a player meets. A guard on a loop repeats itself, so each pose is kept once.
struct Track {
    /// Equal for tracks of which one is the start of the other. 0 for a track that is not cached.
    std::uint64_t id = 0;
    Tick firstTick = 1;
    std::vector<Pose> poses;
    std::vector<PoseIndex> timeline; ///< The pose of each tick.
    double radius = 0;
    Rect area;              ///< Holds every place where it has been.
    double range = 0;       ///< The furthest that it senses.
    double longestStep = 0; ///< In one tick.

    Tick lastTick() const { return firstTick + static_cast<Tick>(timeline.size()) - 1; }
    PoseIndex indexAt(Tick tick) const { return timeline[static_cast<std::size_t>(tick - firstTick)]; }
    const Pose& at(Tick tick) const { return poses[indexAt(tick)]; }
    std::size_t footprint() const { return bytesIn(poses, timeline); }
};

/// In the order of the level's guards.
using Tracks = std::vector<std::shared_ptr<const Track>>;

/// Calls `visit(pose, tick)` for the first tick of each pose, up to `lastTick`, until it returns true.
template <typename Visitor>
void forEachNewPose(const Track& track, Tick lastTick, const Visitor& visit)
{
    PoseIndex next = 0;
    for (Tick tick = track.firstTick; tick <= lastTick && next < track.poses.size(); ++tick) {
        if (track.indexAt(tick) == next && visit(track.poses[next++], tick))
            return;
    }
}

} // namespace patrol
