#pragma once

#include "core/analysis/scope.h"
#include "core/analysis/tracks/track.h"

#include <functional>

namespace patrol {

struct CachedTracks {
    Tracks tracks;

    std::size_t footprint() const;
};

std::uint64_t newTrackId();

/// The longest that all of the level's guards can be tracked at once.
Tick mostTicksTracked(const Level& level);

/// Every guard's track from tick 1 to `ticks` or later. Only the groups that the cache lacks are run.
/// Throws OverBudget past mostTicksTracked().
Tracks trackGuards(const Stage& stage, Seed seed, Tick ticks, const AnalysisCache& cache, const Progress& progress);

/// Takes the guards' tracks for some ticks. `lastTick` is the last that counts.
using StretchVisitor = std::function<void(const Tracks& tracks, Tick lastTick, const Progress& progress)>;

/// Visits the whole span in stretches of at most `longest` ticks, so that any span takes bounded memory.
void forEachStretch(const Stage& stage, const Assumptions& assumed, Tick longest, const AnalysisCache& cache,
                    const Progress& progress, const StretchVisitor& visit);

} // namespace patrol
