#include "tests/benchmarks/analysis/fortress.h"

#include <string>

namespace patrol::bench {

namespace {

constexpr int roomSide = 16;
constexpr int roomsAcross = 16;

void addTiles(Level& level, Vec2 corner, Vec2 size)
{
    level.walls.push_back({{}, {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}});
}

void addRoom(Level& level, Vec2 corner, Random& random)
{
    const double topDoor = random.integer(2, roomSide - 2);
    addTiles(level, corner, {topDoor, 1});
    addTiles(level, corner + Vec2{topDoor + 1, 0}, {roomSide - topDoor - 1, 1});
    const double leftDoor = random.integer(2, roomSide - 2);
    addTiles(level, corner, {1, leftDoor});
    addTiles(level, corner + Vec2{0, leftDoor + 1}, {1, roomSide - leftDoor - 1});
    for (int pillar = 0; pillar < 4; ++pillar)
        addTiles(level, corner + Vec2{1.0 * random.integer(5, 11), 1.0 * random.integer(5, 11)}, {1, 1});
}

void addRound(Level& level, Vec2 corner)
{
    Route& route = level.routes.emplace_back();
    route.name = std::to_string(level.routes.size());
    for (const Vec2 offset : {Vec2{3.5, 3.5}, Vec2{13.5, 3.5}, Vec2{13.5, 13.5}, Vec2{3.5, 13.5}})
        route.points.push_back({.at = corner + offset, .wait = {0, 1}});
    level.guards.push_back({{.name = route.name}, route.name, {}, "sentry", 2});
}

} // namespace

Level fortress(GoalWatch watch)
{
    Random random(1, "fortress");
    Level level;
    level.bounds = {0, 0, roomSide * roomsAcross, roomSide * roomsAcross};
    level.player = Player{{}, {2.5, 2.5}, 4};
    level.goal = Goal{{}, level.bounds.greatest() - Vec2{2.5, 2.5}};
    for (int row = 0; row < roomsAcross; ++row) {
        for (int column = 0; column < roomsAcross; ++column) {
            const Vec2 corner = Vec2{1.0 * column, 1.0 * row} * roomSide;
            addRoom(level, corner, random);
            const int room = row * roomsAcross + column;
            if (room > 5 && (room % 5 == 1 || room % 5 == 3))
                addRound(level, corner);
        }
    }
    if (watch == GoalWatch::Constant)
        level.guards.back() = {{.name = "Keeper"}, {}, level.goal->position};
    assignIds(level);
    return level;
}

} // namespace patrol::bench
