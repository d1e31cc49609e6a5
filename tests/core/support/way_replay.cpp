#include "tests/core/support/way_replay.h"

#include "core/simulation/world.h"

namespace patrol::test {

double secondsToEscapeUnnoticed(Level level, const Replay& replay, Tick early)
{
    for (Guard& guard : level.guards)
        guard.delay += static_cast<double>(std::max<Tick>(-early, 0)) / level.tickRate;
    World world(makeStage(level), replay.seed.value_or(level.seed));
    if (early > 0)
        world.holdPlayerUntil(early);
    while (world.tick() < early)
        world.step();

    for (Tick tick = 1; tick <= replay.end(); ++tick) {
        world.step(replay.inputAt(tick));
        for (std::size_t index = 0; index < world.guardCount(); ++index) {
            const GuardView guard = world.guard(index);
            const double gap = distance(guard.position, world.player()->position);
            if (guard.seesPlayer || guard.hearsPlayer || gap < guard.behaviour->radius + level.player->radius - 1e-6)
                return -1;
        }
        if (world.outcome() == Outcome::Escaped)
            return world.stage().toSeconds(tick);
    }
    return -1;
}

} // namespace patrol::test
