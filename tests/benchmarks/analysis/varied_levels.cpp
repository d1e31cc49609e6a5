#include "tests/benchmarks/analysis/varied_levels.h"

#include "core/geometry/angle.h"
#include "core/model/built_in_behaviours.h"

#include <cmath>
#include <string>
#include <vector>

namespace patrol::bench {

namespace {

class VariedLevelBuilder {
public:
    explicit VariedLevelBuilder(Seed seed) : m_random(seed, "varied level")
    {
        Behaviour sentry = *findBuiltInBehaviour("sentry");
        sentry.sight.range = draw(5, 8);
        sentry.sight.angle = draw(60, 110);
        sentry.hearing.range = chance(0.5) ? 3 : 0;
        Behaviour camera = *findBuiltInBehaviour("camera");
        camera.states.front().period = draw(5, 12);
        m_level.behaviours = {sentry, camera};
        m_level.seed = seed;
    }

    Level yard()
    {
        const Vec2 size = enclose("Yard", {draw(22, 32), draw(8, 15)});
        for (int crates = m_random.integer(4, 10); crates > 0; --crates)
            addBox({draw(2, size.x - 5), draw(1, size.y - 3.5), draw(1, 2.5), draw(1, 2.5)});
        const int guards = m_random.integer(2, 5);
        for (int guard = 0; guard < guards; ++guard) {
            const double x = 2 + (size.x - 5) * (guard + m_random.between(0.3, 0.7)) / guards;
            if (chance(0.2))
                addCamera({x, 0.4}, 90);
            else if (chance(0.5))
                addSentry({{x, 1}, {x + draw(-2, 2), size.y - 1}}, RouteMode::PingPong);
            else
                addRound({x - 2, 1.5, draw(3, 6), size.y - 3});
        }
        return finish();
    }

    Level rooms()
    {
        const int columns = m_random.integer(2, 4);
        const int rows = m_random.integer(1, 2);
        const Vec2 side{draw(7, 10), draw(6, 9)};
        enclose("Rooms", {columns * side.x, rows * side.y});
        for (int index = 0; index < columns * rows; ++index) {
            const int column = index % columns;
            const int row = index / columns;
            const Rect room{column * side.x, row * side.y, side.x, side.y};
            if (column > 0)
                addWallWithDoor(room.least(), {room.x, room.bottom()});
            if (row > 0)
                addWallWithDoor(room.least(), {room.right(), room.y});
            furnish(room);
        }
        return finish();
    }

    Level corridor()
    {
        const int crossings = m_random.integer(2, 4);
        const double width = draw(2, 3.5);
        const double depth = draw(3, 7);
        const double block = draw(4, 7);
        const double gap = draw(2, 3);
        const Vec2 size = enclose("Corridor", {crossings * (block + gap) + block, width + 2 * depth});
        m_level.player->position.y = m_level.goal->position.y = size.y / 2;
        for (int index = 0; index <= crossings; ++index) {
            const double left = index * (block + gap);
            addBox({left, 0, block, depth});
            addBox({left, depth + width, block, depth});
            const double middle = left + block + gap / 2;
            if (index == crossings)
                break;
            if (chance(0.2))
                addCamera({middle, depth - 2}, 90);
            else if (chance(0.3))
                addSentry({{middle, 1}, {middle, size.y / 2}, {left + 1, size.y / 2}}, RouteMode::PingPong);
            else
                addSentry({{middle, 1}, {middle, size.y - 1}}, RouteMode::PingPong);
        }
        return finish();
    }

private:
    /// To a tenth, as a designer would type it.
    double draw(double low, double high) { return std::round(m_random.between(low, high) * 10) / 10; }
    bool chance(double share) { return m_random.between(0, 1) < share; }

    /// Sets the bounds, with a screened porch on the left for the start.
    Vec2 enclose(const std::string& kind, Vec2 size)
    {
        constexpr double porch = 3;
        m_level.name = kind + " " + std::to_string(m_level.seed);
        m_level.bounds = {-porch, 0, size.x + porch, size.y};
        m_level.player = Player{{}, {-porch / 2, draw(1, size.y - 1)}, draw(3, 5)};
        m_level.goal = Goal{{}, {size.x - 1, draw(1, size.y - 1)}, 0.8};
        m_level.walls.push_back({{}, {{0, 0}, {0, size.y}}, false, Blocks::Sight});
        return size;
    }

    void addBox(const Rect& box)
    {
        m_level.walls.push_back({{}, {box.least(), {box.right(), box.y}, box.greatest(), {box.x, box.bottom()}}});
    }

    void addWallWithDoor(Vec2 from, Vec2 to)
    {
        const Vec2 along = normalised(to - from);
        const double width = draw(1.2, 2.5);
        const Vec2 jamb = from + along * draw(1, distance(from, to) - width - 1);
        m_level.walls.push_back({{}, {from, jamb}, false});
        m_level.walls.push_back({{}, {jamb + along * width, to}, false});
    }

    void furnish(const Rect& room)
    {
        const Vec2 centre = lerp(room.least(), room.greatest(), 0.5);
        if (chance(0.6))
            addBox({centre.x - 0.75, centre.y - 0.75, 1.5, 1.5});
        if (chance(0.2))
            addCamera(room.least() + Vec2{0.5, 0.5}, 45);
        else if (chance(0.6))
            addRound(room.grown(-1.5));
        else if (chance(0.8))
            addSentry({{room.x + 1.5, room.y + 1.5}, {room.right() - 1.5, room.bottom() - 1.5}}, RouteMode::PingPong);
    }

    Guard& addGuard(const char* behaviour)
    {
        Guard& guard = m_level.guards.emplace_back();
        guard.name = "Guard" + std::to_string(m_level.guards.size());
        guard.behaviour = behaviour;
        return guard;
    }

    void addCamera(Vec2 place, double heading)
    {
        Guard& camera = addGuard("camera");
        camera.position = place;
        camera.heading = heading;
    }

    void addRound(const Rect& round)
    {
        addSentry({round.least(), {round.right(), round.y}, round.greatest(), {round.x, round.bottom()}},
                  RouteMode::Loop);
    }

    void addSentry(const std::vector<Vec2>& places, RouteMode mode)
    {
        Route& route = m_level.routes.emplace_back();
        route.name = "Route" + std::to_string(m_level.routes.size());
        route.mode = mode;
        for (const Vec2 place : places) {
            const double wait = chance(0.5) ? draw(0.5, 4) : 0;
            route.points.push_back({.at = place, .wait = {wait, wait}});
        }
        Guard& guard = addGuard("sentry");
        guard.route = route.name;
        guard.speed = draw(1.2, 3);
        guard.start = m_random.integer(0, static_cast<int>(places.size()) - 1);
        guard.reverse = chance(0.5);
    }

    Level finish()
    {
        assignIds(m_level);
        return std::move(m_level);
    }

    Random m_random;
    Level m_level;
};

} // namespace

Level variedLevel(Seed seed)
{
    VariedLevelBuilder builder(seed);
    if (seed % 3 == 0)
        return builder.yard();
    return seed % 3 == 1 ? builder.rooms() : builder.corridor();
}

} // namespace patrol::bench
