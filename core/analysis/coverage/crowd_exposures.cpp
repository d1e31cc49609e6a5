#include "core/analysis/coverage/crowd_exposures.h"

#include "core/analysis/tracks/guard_groups.h"
#include "core/analysis/tracks/track_recorder.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <iterator>
#include <mutex>

namespace patrol {

namespace {

using GuardBatch = std::vector<GuardIndex>;

/// Whole groups, of about that many guards together.
std::vector<GuardBatch> guardBatches(const Level& level, Tick guardsEach)
{
    std::vector<GuardBatch> batches;
    for (const GuardGroup& group : groupGuards(level)) {
        if (batches.empty() || std::ssize(batches.back()) + std::ssize(group.members) > guardsEach)
            batches.emplace_back();
        std::ranges::transform(group.members, std::back_inserter(batches.back()), &GuardGroup::Member::index);
    }
    for (GuardBatch& batch : batches)
        std::ranges::sort(batch);
    return batches;
}

} // namespace

std::optional<Exposures> measureCrowdExposures(const Stage& stage, const Assumptions& assumed, const CellGrid& grid,
                                               const AnalysisCache& cache, const Progress& progress)
{
    constexpr Tick guardTicksPerBatch = 100'000;
    constexpr int mostBatchesAtOnce = 8;
    constexpr std::size_t mostBytes = std::size_t{128} * 1024 * 1024;

    const Level& level = stage.level();
    const std::vector<GuardBatch> batches = guardBatches(level, guardTicksPerBatch / assumed.ticks);
    const auto isTooLarge = [&](const GuardBatch& batch) {
        return std::ssize(batch) * assumed.ticks > guardTicksPerBatch;
    };
    // What one guard sees through a door depends on all who open it.
    if (!level.doors.empty() || std::ranges::any_of(batches, isTooLarge))
        return std::nullopt;

    Exposures exposures(level.guards.size());
    std::mutex mutex;
    std::size_t bytes = 0;
    std::size_t done = 0;
    const auto measure = [&](std::size_t index) {
        const GuardBatch& batch = batches[index];
        const Progress quietly{progress.stop};
        Tracks tracks;
        for (Track& track : TrackRecorder(stage, batch, assumed.seed).record(assumed.ticks, quietly))
            tracks.push_back(std::make_shared<const Track>(std::move(track)));
        const Exposures own = measureExposures(stage, tracks, assumed.ticks, grid, {}, cache, quietly);

        const std::scoped_lock lock(mutex);
        for (std::size_t member = 0; member < batch.size(); ++member) {
            exposures[batch[member]] = own[member];
            bytes += own[member]->footprint();
        }
        if (bytes > mostBytes)
            throw OverBudget();
        progress.report(static_cast<double>(++done) / static_cast<double>(batches.size()));
    };
    try {
        forEachInParallel(batches.size(), std::min(mostBatchesAtOnce, static_cast<int>(coreCount())), measure);
    } catch (const OverBudget&) {
        return std::nullopt;
    }
    return exposures;
}

} // namespace patrol
