#include "tests/core/support/analysis_levels.h"

#include "core/formats/level/level_file.h"
#include "core/model/built_in_behaviours.h"
#include "tests/core/support/paths.h"

#include <cmath>
#include <string>

namespace patrol::test {

Level crossing(const Rect& bounds, Vec2 start, Vec2 goal)
{
    Level level;
    level.bounds = bounds;
    level.player = Player{{}, start, 4};
    level.goal = Goal{{}, goal, 0.5};
    return level;
}

Behaviour& addWatcher(Level& level, Vec2 place, double heading, double range, double angle)
{
    Guard& guard = level.guards.emplace_back();
    guard.name = "Guard" + std::to_string(level.guards.size());
    guard.behaviour = guard.name;
    guard.position = place;
    guard.heading = heading;

    Behaviour& behaviour = level.behaviours.emplace_back();
    behaviour.name = guard.name;
    behaviour.sight = {.range = range, .angle = angle};
    behaviour.states = {{.name = "watching", .action = Action::Stand}};
    return behaviour;
}

Guard& addSentry(Level& level, const std::vector<Vec2>& places, RouteMode mode)
{
    Route& route = level.routes.emplace_back();
    route.name = "Route" + std::to_string(level.routes.size());
    route.mode = mode;
    for (const Vec2 place : places)
        route.points.push_back({.at = place});

    Guard& guard = level.guards.emplace_back();
    guard.name = "Guard" + std::to_string(level.guards.size());
    guard.route = route.name;
    guard.behaviour = "sentry";
    guard.speed = 2;
    return guard;
}

void addBlock(Level& level, const Rect& area, Blocks blocks)
{
    level.walls.push_back(
        {{}, {area.least(), {area.right(), area.y}, area.greatest(), {area.x, area.bottom()}}, true, blocks});
}

void addLine(Level& level, Vec2 from, Vec2 to, Blocks blocks)
{
    level.walls.push_back({{}, {from, to}, false, blocks});
}

Level randomHeist(Seed seed)
{
    Random random(seed, "heist");
    // Half of the levels are tiled, so that eyes, corners and cells line up exactly.
    const bool tiled = seed % 2 == 0;
    const auto number = [&](double low, double high) {
        const double value = random.between(low, high);
        return tiled ? std::round(value) : value;
    };
    const auto place = [&] { return Vec2{number(4, 20), number(1, 15)}; };

    Level level = crossing({0, 0, 24, 16}, {1.1, 1.3}, {22.7, 14.6});
    level.seed = seed;
    level.tickRate = seed % 3 == 0 ? 20 : 60;
    level.player->speed = seed % 5 == 0 ? 30 : random.between(3, 7);
    for (int wall = 0; wall < 12; ++wall) {
        const Blocks blocks = wall < 8 ? Blocks::Both : static_cast<Blocks>(random.integer(0, 2));
        const Vec2 corner = place();
        if (wall % 3 == 0)
            addLine(level, corner, corner + Vec2{number(1, 3), number(-4, 4)}, blocks);
        else
            addBlock(level, {corner.x, corner.y, number(1, 2), number(1, 4)}, blocks);
    }
    constexpr std::size_t versionOneBehaviours = 4;
    for (std::size_t index = 0; index < versionOneBehaviours; ++index) {
        Behaviour& behaviour = level.behaviours.emplace_back(builtInBehaviours()[index]);
        behaviour.sight = {.range = number(3, 6), .angle = behaviour.sight.angle};
        // Apart, since compilers work out a call's arguments in different orders.
        const std::vector places{place(), place(), place()};
        addSentry(level, places, static_cast<RouteMode>(random.integer(0, 3))).behaviour = behaviour.name;
        level.routes.back().points[1].wait = {0.5, 2};
    }
    return level;
}

Level randomModernHeist(Seed seed)
{
    Random random(seed, "modern");
    const auto place = [&] { return Vec2{random.between(4, 20), random.between(1, 15)}; };
    Level level = randomHeist(seed);
    level.player->speed = random.between(4, 7);
    level.player->radius = 0.3;
    for (Behaviour& behaviour : level.behaviours) {
        const int hasNearSense = random.integer(0, 1);
        behaviour.sight.nearRange = hasNearSense * random.between(0.8, 1.6);
        behaviour.sight.body = random.integer(0, 1) == 1;
        behaviour.hearing.range = random.between(1, 4);
        behaviour.hearing.walls = static_cast<HearingWalls>(random.integer(0, 1));
    }
    level.guards[0].sight.angle = random.between(40, 200);
    level.routes[0].points[0].meet = level.routes[1].points[1].meet = "handover";
    level.routes[1].points[1].looks = {0, 120};
    level.routes[2].points[0].next = {{.to = 1}, {.to = 2, .weight = 2}};
    level.routes[3].lap = 30;
    const Vec2 blinker = place();
    const double on = random.between(1, 3);
    addBlinker(level, blinker, 3, on, random.between(2, 5));

    // A wall right across, with a doorway that the guards use too.
    const double x = random.between(9, 15);
    const double y = random.between(3, 11);
    addLine(level, {x, -1}, {x, y});
    addLine(level, {x, y + 2}, {x, 17});
    level.doors.push_back({{.name = "door"}, {{x, y}, {x, y + 2}}, seed % 4 == 0 ? Blocks::Sight : Blocks::Both});
    for (const ZoneKind kind : {ZoneKind::Dark, ZoneKind::Cover, ZoneKind::Noisy}) {
        const Vec2 corner = place() - Vec2{2, 2};
        const double side = kind == ZoneKind::Dark ? 8 : 2.5;
        level.zones.push_back(
            {{}, {corner, corner + Vec2{side, 0.3}, corner + Vec2{side, side}, corner + Vec2{0.2, side}}, kind});
    }
    level.lights.push_back({{.name = "lamp"}, {x + 1.1, y + 0.7}, 5});
    return level;
}

Level randomMission(Seed seed)
{
    Random random(seed, "mission");
    const auto place = [&](double left, double right) {
        return Vec2{random.between(left, right), random.between(1, 15)};
    };
    Level level = randomModernHeist(seed);
    level.doors[0].key = "key";
    addItem(level, "key", place(1, 8));
    addItem(level, "gold", place(16, 23)).required = true;
    if (seed % 2 == 0)
        level.goal->position = level.player->position;

    Item& fuse = addItem(level, "fuse", place(1, 8));
    fuse.turnsOff = {"lamp", level.guards[seed % 4].name, level.guards.back().name};
    if (seed % 3 != 0)
        fuse.offFor = random.between(4, 12);
    if (seed % 4 == 1) {
        Item& radio = addItem(level, "radio", place(1, 8));
        radio.noise = ItemNoise{place(4, 20), 8};
        radio.required = seed % 8 == 1;
    }
    if (seed % 5 == 2)
        level.items[1].after = {"fuse"};
    return level;
}

Item& addItem(Level& level, const std::string& name, Vec2 place)
{
    return level.items.emplace_back(Item{{.name = name}, place});
}

void addBlinker(Level& level, Vec2 place, double range, double on, double off)
{
    std::vector<State>& states = addWatcher(level, place, 0, range, 360).states;
    states = {{.name = "on", .action = Action::Stand, .transitions = {{Condition::Always, on, "off"}}},
              {.name = "off", .action = Action::Stand, .transitions = {{Condition::Always, off, "on"}}}};
    states[1].sight.range = 0;
}

Level corridorWatchedButFor(double off)
{
    Level level = crossing({0, -20, 30, 21}, {1, 0.5}, {29, 0.5});
    addLine(level, {-1, 0}, {31, 0}, Blocks::Movement);
    addBlinker(level, {15, -1}, 3.3, 4, off);
    addSentry(level, {{5, -18}, {25, -18}}).speed = 3;
    return level;
}

Level analysisSample(std::string_view name)
{
    return readLevel(sourcePath("tests/core/analysis/samples/" + std::string(name) + ".patrol.json")).level;
}

std::shared_ptr<const Stage> staged(Level level)
{
    assignIds(level);
    return makeStage(std::move(level));
}

} // namespace patrol::test
