#pragma once

#include "core/analysis/tracks/lured_tracks.h"
#include "core/base/progress.h"
#include "core/simulation/world.h"

#include <span>

namespace patrol {

/// Runs some of a level's guards with no player. It is the only analysis code that does.
class TrackRecorder {
public:
    /// The guards must be whole groups, in the level's order.
    TrackRecorder(const Stage& stage, std::span<const GuardIndex> guards, Seed seed);

    /// The next `ticks` ticks of each guard. The first track has all the door openings.
    std::vector<Track> record(Tick ticks, const Progress& progress, std::span<const TimedNoise> noises = {});

private:
    World m_world;
};

} // namespace patrol
