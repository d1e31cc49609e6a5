#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/base/progress.h"
#include "core/simulation/world.h"

#include <memory>
#include <optional>
#include <stdexcept>

namespace patrol {

/// The question cannot be answered as it was put. The message, for people, says what to change.
class AnalysisError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The answer would need more memory than an analysis may take.
class OverBudget : public AnalysisError {
public:
    OverBudget();
};

constexpr double longestSpan = 86'400; ///< Seconds.

/// What an analysis is asked to cover.
struct Scope {
    double seconds = 60;
    std::optional<Seed> seed;   ///< Overrides the level's.
    std::optional<double> cell; ///< Without one, it is chosen to suit the level.

    bool operator==(const Scope&) const = default;
};

/// What an answer holds for.
struct Assumptions {
    Seed seed = 1;
    Tick ticks = 0;
    double seconds = 0;
    double cell = 0; ///< 0 where no grid was used.
};

/// Fills in all but the cell size. Throws AnalysisError for a span that is empty or too long.
Assumptions assume(const Stage& stage, const Scope& scope);

/// How many ticks to take at a time where the whole span is not needed at once, so as to stay within about 150 MB.
Tick usualStretch(const Level& level);

/// Where a run puts the player, which differs from the level's position if that is in a wall.
std::optional<Vec2> playerStart(const std::shared_ptr<const Stage>& stage);

} // namespace patrol
