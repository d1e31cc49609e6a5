#pragma once

#include "core/tuning/proposals.h"
#include "core/tuning/target.h"

// Small changes to the guards' timing that make a level easier or harder. Every leeway here is rateLevel()'s, with its
// default options, and no change adds an error to those that checkLevel() finds. See docs/design.md.

namespace patrol {

struct TuningOptions {
    TuningLimits limits;
    Effort effort = Effort::Normal;
    Seed seed = 1; ///< Of the search. The guards go by the level's own.
    int jobs = 0;  ///< Threads; 0 for every core. It does not change the result.
};

/// Some changes, and what they do together. A leeway is none where there is no way.
struct Tuning {
    std::vector<Adjustment> changes;
    std::optional<double> before;
    std::optional<double> leeway;
    std::vector<Vec2> way;            ///< The most forgiving one, afterwards.
    std::vector<std::size_t> removed; ///< Guards, in order. A tuning that has any has no changes.
};

/// The fewest and smallest changes found that meet the target, or else those that come nearest.
/// Throws AnalysisError for a level that cannot be rated.
Tuning tuneLevel(const std::shared_ptr<const Stage>& stage, LeewayTarget target, const TuningOptions& options = {},
                 const Progress& progress = {}, const AnalysisCache& cache = {});

/// A few guards without whom there is a way, or a more forgiving one, and each of whom must go for that.
std::optional<Tuning> findRemoval(const std::shared_ptr<const Stage>& stage, const TuningLimits& limits,
                                  const Progress& progress, const AnalysisCache& cache);

/// A few alternatives, each of one change if any such will do. If none makes it easier, a removal may. `found` is told
/// of each as soon as it is proved.
std::vector<Tuning> suggestTunings(const std::shared_ptr<const Stage>& stage, TuningDirection direction,
                                   const TuningOptions& options = {}, const Progress& progress = {},
                                   const AnalysisCache& cache = {},
                                   const std::function<void(const Tuning&)>& found = {});

/// "Warden waits 0.8 s longer at waypoint 3: leeway 0.3 s becomes 1.1 s". `level` is the one before the changes.
std::string describe(const Tuning& tuning, const Level& level);

/// Why tuning ended short of the target, and what to try.
std::string whyNotTuned(const Tuning& tuning, LeewayTarget target, const std::shared_ptr<const Stage>& stage,
                        const TuningOptions& options);

} // namespace patrol
