#include "tests/benchmarks/support/crowds.h"

#include "core/geometry/angle.h"
#include "core/model/built_in_behaviours.h"

namespace patrol::bench {

namespace {

Vec2 anywhereIn(const Rect& area, Random& random)
{
    return {random.between(area.x, area.right()), random.between(area.y, area.bottom())};
}

Route rectangularLoop(std::string name, const Rect& r)
{
    Route route;
    route.name = std::move(name);
    route.points = {{r.least()}, {{r.right(), r.y}}, {r.greatest()}, {{r.x, r.bottom()}}};
    return route;
}

void addGuardOnLoop(Level& level, const Rect& loop, const std::string& behaviour, double speed)
{
    Guard& guard = level.guards.emplace_back();
    guard.name = guard.route = "g" + std::to_string(level.guards.size());
    guard.behaviour = behaviour;
    guard.speed = speed;
    level.routes.push_back(rectangularLoop(guard.route, loop));
}

/// A sentry who hears across the level and stays in its chase.
Behaviour relentlessSentry(const Behaviour& sentry)
{
    Behaviour chaser = sentry;
    chaser.name = "chaser";
    chaser.hearing.range = 1000;
    chaser.states = {{.name = "chasing", .action = Action::Seek, .speed = 1.8}};
    return chaser;
}

} // namespace

Level patrolCrowd(int guards)
{
    const double side = 10 * std::sqrt(guards);
    Level level;
    level.bounds = {0, 0, side, side};
    level.player.emplace().position = level.bounds.centre();
    Behaviour& steered = level.behaviours.emplace_back(*findBuiltInBehaviour("classic"));
    steered.name = "steered";
    steered.motion.type = MotionType::Steered;
    steered.catchDistance = 0;

    Random random(1, "patrol");
    for (int index = 0; index < guards; ++index) {
        const Vec2 corner = anywhereIn({5, 5, side - 30, side - 30}, random);
        const Rect loop{corner.x, corner.y, random.between(10, 20), random.between(10, 20)};
        addGuardOnLoop(level, loop, "steered", random.between(5, 15));
    }
    return level;
}

Level flockCrowd(int vehicles)
{
    constexpr double neighbours = 14;
    const double side = flockRadius * std::sqrt(vehicles * std::numbers::pi / neighbours);
    Level level;
    level.bounds = {0, 0, side, side};
    Random random(1, "flock");
    for (int index = 0; index < vehicles; ++index) {
        Vehicle& vehicle = level.vehicles.emplace_back();
        vehicle.name = "v" + std::to_string(index);
        vehicle.position = anywhereIn(level.bounds, random);
        vehicle.velocity = directionOf(random.between(0, 360)) * vehicle.maxSpeed;
        vehicle.steering = {{.type = SteeringType::Separation, .weight = 1.5, .radius = flockRadius},
                            {.type = SteeringType::Alignment, .radius = flockRadius},
                            {.type = SteeringType::Cohesion, .radius = flockRadius}};
    }
    return level;
}

Level sentriesAmongWalls()
{
    constexpr int columns = 50;
    constexpr int rows = 40;
    constexpr double pitch = 6;
    Level level;
    level.bounds = Rect{0, 0, columns * pitch, rows * pitch}.grown(2);
    Random random(1, "sentries");
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 low = Vec2{column * pitch, row * pitch} + anywhereIn({1, 1, 1, 1}, random);
            const Vec2 high = low + anywhereIn({1.5, 1.5, 1.5, 1.5}, random);
            level.walls.emplace_back().points = {low, {high.x, low.y}, high, {low.x, high.y}};
        }
    }

    Behaviour sentry = *findBuiltInBehaviour("sentry");
    sentry.catchDistance = 0;
    level.behaviours = {sentry, relentlessSentry(sentry)};
    // Chasers start within 60 units of the player's round. Loops pay no heed to the blocks, so most legs bend.
    for (int index = 0; index < 1000; ++index) {
        const bool chases = index < 100;
        const Vec2 corner = anywhereIn(chases ? Rect{90, 60, 120, 120} : Rect{0, 0, 280, 220}, random);
        addGuardOnLoop(level, {corner.x, corner.y, random.between(10, 20), random.between(10, 20)},
                       chases ? "chaser" : "sentry", 2);
    }
    level.routes.push_back(rectangularLoop("run", {120, 90, 60, 60}));
    Player& player = level.player.emplace();
    player.position = {120, 90};
    player.speed = 6;
    player.route = "run";
    return level;
}

} // namespace patrol::bench
