#include "core/analysis/exposure/exposure.h"

#include "core/analysis/exposure/exposure_sweep.h"
#include "core/analysis/scope.h"

#include <optional>

namespace patrol {

namespace {

struct ExposureKey {
    std::uint64_t track = 0;
    CellGrid grid;
    Threat threat;
    Surroundings surroundings;

    std::size_t hash() const { return static_cast<std::size_t>(4 * track) + static_cast<std::size_t>(threat.kind); }
    bool operator==(const ExposureKey&) const = default;
};

} // namespace

Exposures measureExposures(const Stage& stage, const Tracks& tracks, Tick lastTick, const CellGrid& grid,
                           const Threat& threat, const AnalysisCache& cache, const Progress& progress,
                           const Situation& situation)
{
    constexpr std::size_t mostBytes = std::size_t{384} * 1024 * 1024;
    const DoorSchedule doors(stage, tracks, lastTick);
    std::optional<ExposureSweep> sweep;
    Exposures exposures;
    std::size_t bytes = 0;
    for (const auto& track : tracks) {
        const ExposureKey key{track->id,
                              grid,
                              threat,
                              {stage, *track, static_cast<GuardIndex>(exposures.size()), threat, doors, situation}};
        const auto lock = track->id != 0 ? cache.lockForMaking(key.hash()) : std::unique_lock<std::mutex>();
        auto exposure = cache.find<Exposure>(key);
        if (!exposure || exposure->lastTick < lastTick) {
            progress.report(static_cast<double>(exposures.size()) / static_cast<double>(tracks.size()));
            if (!sweep)
                sweep.emplace(stage, grid, threat, situation, cache);
            Exposure fresh =
                sweep->run(*track, key.surroundings, lastTick, (mostBytes - bytes) / sizeof(Interval), progress);
            exposure =
                track->id != 0 ? cache.keep(key, std::move(fresh)) : std::make_shared<const Exposure>(std::move(fresh));
        }
        bytes += exposure->footprint();
        if (bytes > mostBytes)
            throw OverBudget();
        exposures.push_back(std::move(exposure));
    }
    return exposures;
}

} // namespace patrol
