#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/analysis/tracks/interval.h"
#include "core/geometry/rect.h"
#include "core/perception/sensor.h"
#include "core/simulation/event.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace patrol {

/// An undisturbed guard in one tick.
struct Pose {
    Sensor sensor; ///< What it senses with, before it moves.
    Vec2 body;     ///< Where it is after it has moved.
    bool triesToWalk = false;
};

/// Some ticks that find a door open.
struct DoorOpening {
    std::uint32_t door = 0;
    Interval ticks;

    bool operator==(const DoorOpening&) const = default;
};

using PoseIndex = std::uint32_t;

/// What one guard does while no player is about. A player whom nobody senses changes nothing, so this is also what such
/// a player meets. A guard on a loop repeats itself, so each pose is kept once.
struct Track {
    /// Equal for tracks of which one is the start of the other. 0 for a track that is not cached.
    std::uint64_t id = 0;
    Tick firstTick = 1;
    std::vector<Pose> poses;
    std::vector<PoseIndex> timeline;   ///< The pose of each tick.
    std::vector<DoorOpening> openings; ///< By its whole group, if it is the first of that.
    double radius = 0;
    Rect area;              ///< Holds every place where it has been.
    double range = 0;       ///< The furthest that it senses.
    double longestStep = 0; ///< In one tick.

    Tick lastTick() const { return firstTick + static_cast<Tick>(timeline.size()) - 1; }
    PoseIndex indexAt(Tick tick) const { return timeline[static_cast<std::size_t>(tick - firstTick)]; }
    const Pose& at(Tick tick) const { return poses[indexAt(tick)]; }
    std::size_t footprint() const { return bytesIn(poses, timeline, openings); }
};

/// In the order of the level's guards.
using Tracks = std::vector<std::shared_ptr<const Track>>;

} // namespace patrol
