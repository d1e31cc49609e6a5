#include "core/analysis/scope.h"

#include "core/base/text.h"

#include <algorithm>

namespace patrol {

OverBudget::OverBudget()
    : AnalysisError(localise("This would take too much memory. Choose a shorter time span or a larger cell size."))
{
}

Assumptions assume(const Stage& stage, const Scope& scope)
{
    const bool sensible = scope.seconds > 0 && scope.seconds <= longestSpan;
    if (!sensible)
        throw AnalysisError(localise("The time span must be above 0 and at most {0} seconds.", longestSpan));
    const Tick ticks = std::max<Tick>(1, stage.toTicks(scope.seconds));
    return {.seed = scope.seed.value_or(stage.level().seed), .ticks = ticks, .seconds = stage.toSeconds(ticks)};
}

Tick usualStretch(const Level& level)
{
    constexpr Tick guardTicks = 1'000'000;
    return guardTicks / static_cast<Tick>(level.guards.size() + 1);
}

std::optional<Vec2> playerStart(const std::shared_ptr<const Stage>& stage)
{
    const auto player = World(stage, stage->level().seed).player();
    return player ? std::optional(player->position) : std::nullopt;
}

} // namespace patrol
