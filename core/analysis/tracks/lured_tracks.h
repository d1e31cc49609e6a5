#pragma once

#include "core/analysis/tracks/track.h"
#include "core/base/progress.h"
#include "core/simulation/stage.h"

#include <span>

namespace patrol {

struct TimedNoise {
    Tick tick = 0;
    Vec2 place;
    double range = 0;
    std::vector<bool> guardsOff; ///< They do not hear it.

    bool operator==(const TimedNoise&) const = default;
};

/// Every guard's track from tick 1 to `ticks` or later, given these noises in different ticks. A guard who takes no
/// notice keeps the id of its track in `undisturbed`, and so its cached exposure.
Tracks trackLuredGuards(const Stage& stage, Seed seed, const Tracks& undisturbed, std::span<const TimedNoise> noises,
                        Tick ticks, const AnalysisCache& cache, const Progress& progress);

} // namespace patrol
