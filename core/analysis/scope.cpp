#include "core/analysis/scope.h"

#include "core/base/text.h"

#include <algorithm>

namespace patrol {

Assumptions assume(const Stage& stage, const Scope& scope)
{
    const bool sensible = scope.seconds > 0 && scope.seconds <= longestSpan;
    if (!sensible)
        throw AnalysisError(localise("The time span must be above 0 and at most {0} seconds.", longestSpan));
    const Tick ticks = std::max<Tick>(1, stage.toTicks(scope.seconds));
    return {.seed = scope.seed.value_or(stage.level().seed), .ticks = ticks, .seconds = stage.toSeconds(ticks)};
}

std::optional<Vec2> playerStart(const std::shared_ptr<const Stage>& stage)
{
    const auto player = World(stage, stage->level().seed).player();
    return player ? std::optional(player->position) : std::nullopt;
}

void runUndisturbed(const std::shared_ptr<const Stage>& stage, const Assumptions& assumed, const Progress& progress,
                    const std::function<void(const World&, Tick)>& visit)
{
    constexpr Tick ticksPerReport = 64;
    World world(stage, assumed.seed, PlayerPresence::Absent);
    for (Tick tick = 1; tick <= assumed.ticks; ++tick) {
        progress.throwIfCancelled();
        if (tick % ticksPerReport == 0)
            progress.report(static_cast<double>(tick) / static_cast<double>(assumed.ticks));
        visit(world, tick);
        world.step();
    }
}

} // namespace patrol
