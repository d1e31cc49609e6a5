#include "core/analysis/sneak/proof/prove.h"

#include "core/analysis/sneak/mission/mission_items.h"
#include "core/analysis/sneak/proof/pauses.h"
#include "core/perception/environment.h"
#include "core/simulation/mission/mission_plan.h"
#include "core/simulation/replay/input_recorder.h"

#include <algorithm>

namespace patrol {

namespace {

bool givesPlayerAway(const World& world, Vec2 player)
{
    const double radius = world.stage().level().player->radius;
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        const GuardView guard = world.guard(index);
        if (guard.seesPlayer || guard.hearsPlayer ||
            bodiesOverlap(guard.position, player, guard.behaviour->radius + radius))
            return true;
    }
    return false;
}

/// For the tick just run, whose move is the last of the way's.
void noteSteps(const World& world, std::span<const Event> events, std::span<const std::uint32_t> items, SneakWay& way)
{
    const Stage& stage = world.stage();
    const Segment move{way.places.end()[-2], way.places.back()};
    for (std::uint32_t door = 0; door < stage.level().doors.size(); ++door) {
        const std::optional<std::uint32_t> key = stage.mission().doorKeys[door];
        const DoorIndex& doors = stage.environment().doors();
        const double touch = 1e-3 * stage.level().player->radius;
        if (!key || !blocks(doors.wallOf(door), Blocks::Movement) || doors.distanceTo(door, move) > touch ||
            doors.distanceTo(door, move.from) <= touch)
            continue;
        const bool hasKey = *key != MissionPlan::noItem && world.item(*key).taken;
        way.steps.push_back(
            {hasKey ? MissionStep::Kind::Unlock : MissionStep::Kind::Follow, world.tick(), door, move.to});
    }
    for (const Event& event : events) {
        if (event.type == EventType::Take && std::ranges::binary_search(items, *event.item))
            way.steps.push_back({MissionStep::Kind::Take, world.tick(), *event.item, move.to});
    }
}

} // namespace

std::optional<SneakWay> provenWay(const std::shared_ptr<const Stage>& stage, Seed seed, const PlayerMotion& motion,
                                  std::span<const Vec2> plan, const Progress& progress)
{
    // Brushing a wall can leave the player a little behind the plan.
    constexpr Tick ticksToCatchUp = 4;
    const Tick lastTick = static_cast<Tick>(plan.size()) + ticksToCatchUp;
    const auto planned = [&](Tick tick) { return plan[std::min(static_cast<std::size_t>(tick), plan.size() - 1)]; };

    const std::vector<std::uint32_t> items = itemsThatMatter(*stage);
    World world(stage, seed);
    SneakWay way{.replay = {.seed = seed}, .places = {plan.front()}};
    for (Tick tick = 1; tick <= lastTick && world.outcome() == Outcome::Running; ++tick) {
        progress.throwIfCancelled();
        const double pace = motion.isLoud(planned(tick - 1), planned(tick)) ? 1 : PlayerMotion::quietShare;
        const Vec2 wanted =
            motion.stride > 0 ? truncated((planned(tick) - way.places.back()) / motion.stride, pace) : Vec2{};
        const std::span<const Event> events = world.step(recordInput(way.replay, tick, wanted));
        way.places.push_back(world.player().value_or(PlayerView{}).position);
        if (givesPlayerAway(world, way.places.back()))
            return std::nullopt;
        noteSteps(world, events, items, way);
    }
    if (world.outcome() != Outcome::Escaped)
        return std::nullopt;
    way.replay.ticks = world.tick();
    way.waits = pausesAlong(way.places, motion, std::max<Tick>(1, stage->toTicks(0.1)));
    return way;
}

} // namespace patrol
