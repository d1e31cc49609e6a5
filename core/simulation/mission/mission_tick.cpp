#include "core/simulation/mission/mission_tick.h"

namespace patrol {

namespace {

OpenDoors doorsHeldOpen(WorldState& world, const OpenDoors& before)
{
    return world.doorControl.update(world.player ? &world.player->body() : nullptr, world.items, world.guards.onDuty(),
                                    before);
}

} // namespace

void beginMission(WorldState& world)
{
    const Stage& stage = *world.stage;
    world.items = Items(stage);
    world.doorControl = DoorControl(stage);
    world.fixtures = stage.environment().fixturesAtRest();
    // As if all had been open, so that none starts shut on the player.
    if (!stage.level().doors.empty())
        world.fixtures.doorOpen = doorsHeldOpen(world, OpenDoors(stage.level().doors.size(), true));
}

void takeAndThrow(WorldState& world, const TickInput& input)
{
    const Body& body = world.player->body();
    if (world.items.take(body, world.status.tick, world.events, input))
        world.items.applySwitches(world.guards.onDuty(), world.fixtures);

    const Player& player = *world.stage->level().player;
    for (const Vec2 target : input.throws) {
        const Vec2 flight = target - body.position;
        if (world.status.thrown >= player.throws || !std::isfinite(lengthSquared(flight)))
            continue;
        ++world.status.thrown;
        const Vec2 end =
            length(flight) <= player.throwRange ? target : body.position + truncated(flight, player.throwRange);
        world.events.push_back({.type = EventType::Noise,
                                .tick = world.status.tick,
                                .place = world.stage->environment().landingPlace(body.position, end, world.fixtures),
                                .facing = body.facing,
                                .playerPlace = body.position,
                                .range = player.throwNoise});
    }
}

void makeNoises(WorldState& world, std::span<const GameNoise> noises)
{
    if (world.stage->level().player && !world.player && !world.waitingPlayer)
        return;
    for (const GameNoise& noise : noises) {
        world.events.push_back({.type = EventType::Noise,
                                .tick = world.status.tick,
                                .place = noise.place,
                                .facing = {1, 0},
                                .playerPlace = world.player ? world.player->body().position : Vec2{},
                                .range = noise.range,
                                .byGame = true});
    }
}

void stopVehiclesAtDoors(WorldState& world, std::span<const Body> before)
{
    const Environment& environment = world.stage->environment();
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Body& body = world.vehicles.bodies()[index];
        const Vec2 from = before[index].position;
        const bool wrapped = distance(from, body.position) > 1.01 * length(body.velocity) * world.stage->toSeconds(1);
        if (!wrapped && !environment.doors().passes(from, body.position, 0, world.fixtures.doorOpen))
            world.vehicles.putBack(index, environment.slide(from, body.position - from, 0, world.fixtures));
    }
}

void runDoorsAndTimers(WorldState& world)
{
    if (world.items.runTimers())
        world.items.applySwitches(world.guards.onDuty(), world.fixtures);

    const std::vector<Door>& doors = world.stage->level().doors;
    if (doors.empty())
        return;
    const OpenDoors before = std::exchange(world.fixtures.doorOpen, doorsHeldOpen(world, world.fixtures.doorOpen));
    for (std::uint32_t door = 0; door < doors.size(); ++door) {
        if (before[door] == world.fixtures.doorOpen[door])
            continue;
        world.events.push_back({.type = before[door] ? EventType::Close : EventType::Open,
                                .tick = world.status.tick,
                                .place = Rect::around(doors[door].points).centre(),
                                .facing = {1, 0},
                                .playerPlace = world.player ? world.player->body().position : Vec2{},
                                .door = door});
    }
}

} // namespace patrol
