#include "tests/core/support/analysis_levels.h"

#include "core/model/built_in_behaviours.h"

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
        addSentry(level, {place(), place(), place()}, static_cast<RouteMode>(random.integer(0, 3))).behaviour =
            behaviour.name;
        level.routes.back().points[1].wait = {0.5, 2};
    }
    return level;
}

std::shared_ptr<const Stage> staged(Level level)
{
    assignIds(level);
    return makeStage(std::move(level));
}

} // namespace patrol::test
