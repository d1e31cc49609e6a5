#include "core/tuning/tuning.h"

#include <algorithm>
#include <numeric>

namespace patrol {

std::optional<Tuning> findRemoval(const std::shared_ptr<const Stage>& stage, const TuningLimits& limits,
                                  const Progress& progress, const AnalysisCache& cache)
{
    const std::vector<Guard>& guards = stage->level().guards;
    std::vector<std::size_t> staying; // Those of the level that was rated last.
    const auto rateWithout = [&](const std::vector<std::size_t>& removed) {
        staying.resize(guards.size());
        std::iota(staying.begin(), staying.end(), 0);
        std::erase_if(staying, [&](std::size_t guard) { return std::ranges::count(removed, guard) > 0; });
        auto level = std::make_shared<Level>(stage->level());
        level->guards.clear();
        for (const std::size_t guard : staying)
            level->guards.push_back(guards[guard]);
        return rateLevel(std::make_shared<const Stage>(std::move(level), stage->sharedTerrain()), {},
                         RatingDetail::Leeway, {progress.stop}, cache);
    };

    Rating rating = rateWithout({});
    Tuning tuning{.before = rating.leeway};
    while (rating.leeway <= tuning.before) {
        const std::vector<GuardIndex> blamed =
            rating.reach ? rating.reach->blockers : rating.bottleneck.value_or(Bottleneck{}).guards;
        const auto next = std::ranges::find_if(blamed, [&](GuardIndex index) {
            return staying[index] >= limits.firstGuard && !guards[staying[index]].locked;
        });
        if (next == blamed.end())
            return std::nullopt;
        tuning.removed.push_back(staying[*next]);
        rating = rateWithout(tuning.removed);
    }
    // The last was needed, but it may have made an earlier one needless.
    for (std::size_t index = tuning.removed.size() - 1; index-- > 0;) {
        std::vector<std::size_t> fewer = tuning.removed;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (Rating other = rateWithout(fewer); other.leeway > tuning.before) {
            rating = std::move(other);
            tuning.removed = std::move(fewer);
        }
    }
    std::ranges::sort(tuning.removed);
    tuning.leeway = rating.leeway;
    tuning.way = rating.ways.front().way.places;
    return tuning;
}

} // namespace patrol
