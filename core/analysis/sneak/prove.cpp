#include "core/analysis/sneak/prove.h"

#include "core/simulation/replay/input_recorder.h"

#include <algorithm>

namespace patrol {

namespace {

bool anyGuardSenses(const World& world)
{
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        if (const GuardView guard = world.guard(index); guard.seesPlayer || guard.hearsPlayer)
            return true;
    }
    return false;
}

std::vector<Pause> pausesAlong(std::span<const Vec2> places, const PlayerMotion& motion, Tick shortest)
{
    std::vector<Pause> pauses;
    for (std::size_t from = 0; from < places.size();) {
        std::size_t to = from;
        while (to + 1 < places.size() && motion.isStill(places[to], places[to + 1]))
            ++to;
        if (static_cast<Tick>(to - from) >= shortest)
            pauses.push_back({places[from], static_cast<Tick>(from), static_cast<Tick>(to)});
        from = to + 1;
    }
    return pauses;
}

} // namespace

std::optional<SneakWay> provenWay(const std::shared_ptr<const Stage>& stage, const Assumptions& assumed,
                                  const PlayerMotion& motion, std::span<const Vec2> plan, const Progress& progress)
{
    // Brushing a wall can leave the player a little behind the plan.
    constexpr Tick ticksToCatchUp = 4;
    const Tick lastTick = std::min(assumed.ticks, static_cast<Tick>(plan.size()) + ticksToCatchUp);
    const auto planned = [&](Tick tick) { return plan[std::min(static_cast<std::size_t>(tick), plan.size() - 1)]; };

    World world(stage, assumed.seed);
    SneakWay way{.replay = {.seed = assumed.seed}, .places = {plan.front()}};
    for (Tick tick = 1; tick <= lastTick && world.outcome() == Outcome::Running; ++tick) {
        progress.throwIfCancelled();
        const double pace = motion.isLoud(planned(tick - 1), planned(tick)) ? 1 : PlayerMotion::quietShare;
        const Vec2 wanted =
            motion.stride > 0 ? truncated((planned(tick) - way.places.back()) / motion.stride, pace) : Vec2{};
        world.step(recordInput(way.replay, tick, wanted));
        if (anyGuardSenses(world))
            return std::nullopt;
        way.places.push_back(world.player().value_or(PlayerView{}).position);
    }
    if (world.outcome() != Outcome::Escaped)
        return std::nullopt;
    way.replay.ticks = world.tick();
    way.waits = pausesAlong(way.places, motion, std::max<Tick>(1, stage->toTicks(0.1)));
    return way;
}

} // namespace patrol
