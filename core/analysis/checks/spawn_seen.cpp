#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

namespace patrol {

Problems checkSpawnSeen(const Inspection& inspection)
{
    constexpr double timeToReact = 2;
    const std::optional<Vec2> start = playerStart(inspection.stage);
    if (!start)
        return {};

    Problems problems;
    std::vector<bool> hasSeen(inspection.level().guards.size());
    runUndisturbed(inspection.stage, inspection.assumed, inspection.progress, [&](const World& world, Tick tick) {
        for (std::size_t index = 0; index < hasSeen.size(); ++index) {
            if (hasSeen[index] || !sees(world.guard(index).cone, *start, inspection.terrain().sightWalls()))
                continue;
            hasSeen[index] = true;
            const Guard& guard = inspection.level().guards[index];
            const double seconds = inspection.stage->toSeconds(tick);
            problems.push_back({.rule = "spawn-seen",
                                .severity = seconds <= timeToReact ? Severity::Error : Severity::Warning,
                                .culprit = guard.id,
                                .subject = guard.name,
                                .message = localise("{0} sees the player's start at {1:.2f} s.", guard.name, seconds),
                                .place = start,
                                .tick = tick});
        }
    });
    return problems;
}

} // namespace patrol
