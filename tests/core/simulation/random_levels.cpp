#include "tests/core/simulation/random_levels.h"

#include <initializer_list>

namespace patrol::test {

namespace {

class AwkwardDice {
public:
    explicit AwkwardDice(Seed seed) : m_random(seed, "awkward") {}

    int upTo(int most) { return m_random.integer(0, most); }
    double oneOf(std::initializer_list<double> values)
    {
        return values.begin()[upTo(static_cast<int>(values.size()) - 1)];
    }
    Vec2 point() { return {2.0 * upTo(10), 2.0 * upTo(10)}; }
    std::string numbered(const char* stem, int most) { return stem + std::to_string(upTo(most)); }

    template <typename Enum>
    Enum anyUpTo(Enum last)
    {
        return static_cast<Enum>(upTo(static_cast<int>(last)));
    }

private:
    Random m_random;
};

constexpr int awkwardCount = 4;
constexpr int awkwardLast = awkwardCount - 1;

Wall awkwardWall(AwkwardDice& dice)
{
    Wall wall;
    wall.closed = dice.upTo(1) == 0;
    wall.blocks = dice.anyUpTo(Blocks::Sight);
    const Vec2 centre = dice.point();
    for (int count = 3 + dice.upTo(2); count > 0; --count)
        wall.points.push_back(lerp(centre, dice.point(), 0.5));
    return wall;
}

Route awkwardRoute(AwkwardDice& dice)
{
    Route route;
    route.mode = dice.anyUpTo(RouteMode::Random);
    for (int count = 1 + dice.upTo(4); count > 0; --count) {
        const bool repeats = !route.points.empty() && dice.upTo(3) == 0;
        route.points.push_back({.at = repeats ? route.points.back().at : dice.point(),
                                .wait = {0, dice.oneOf({0, 0, 0.5})},
                                .looks = {dice.oneOf({0, 45, 200})}});
    }
    return route;
}

Behaviour awkwardBehaviour(AwkwardDice& dice)
{
    Behaviour behaviour;
    behaviour.radius = dice.oneOf({0, 0.3, 1});
    behaviour.reach = dice.oneOf({0, 0.5, 4});
    behaviour.catchDistance = 0;
    behaviour.hearing.range = dice.oneOf({0, 30});
    behaviour.motion = {dice.anyUpTo(MotionType::Steered), dice.oneOf({0, 20, 5000}), dice.oneOf({0.1, 1, 5})};
    if (dice.upTo(1) == 0)
        behaviour.motion.turnRate = dice.oneOf({90, 5000});
    for (int index = 0; index < awkwardCount; ++index) {
        behaviour.states.push_back(
            {.name = "s" + std::to_string(index),
             .action = dice.upTo(3) == 0 ? Action::Patrol : dice.anyUpTo(Action::Flee),
             .alarm = dice.oneOf({0, 10}),
             .transitions = {{dice.anyUpTo(Condition::Always), dice.oneOf({0, 0.5}), dice.numbered("s", awkwardLast)},
                             {Condition::Always, 2, dice.numbered("s", awkwardLast)}}});
    }
    return behaviour;
}

Guard awkwardGuard(AwkwardDice& dice)
{
    Guard guard;
    guard.route = dice.upTo(3) == 0 ? "" : dice.numbered("r", awkwardLast);
    if (guard.route.empty() || dice.upTo(1) == 0)
        guard.position = dice.point();
    guard.behaviour = dice.numbered("b", awkwardLast);
    guard.speed = dice.oneOf({0, 5, 20, 300});
    guard.reverse = dice.upTo(1) == 0;
    return guard;
}

Vehicle awkwardVehicle(AwkwardDice& dice)
{
    Vehicle vehicle;
    vehicle.position = dice.point();
    vehicle.velocity = dice.point() * dice.oneOf({0, -1});
    vehicle.maxSpeed = dice.oneOf({0, 10, 300});
    vehicle.maxForce = dice.oneOf({0, 60, 5000});
    vehicle.edge = dice.anyUpTo(EdgeRule::Bounce);
    for (int count = dice.upTo(3); count > 0; --count) {
        vehicle.steering.push_back({.type = dice.anyUpTo(SteeringType::Hide),
                                    .target = dice.numbered("v", awkwardLast),
                                    .other = dice.numbered("g", awkwardLast),
                                    .route = dice.numbered("r", awkwardLast),
                                    .radius = dice.oneOf({0, 5}),
                                    .distance = dice.oneOf({0, 5})});
    }
    return vehicle;
}

} // namespace

Level awkwardLevel(Seed seed)
{
    AwkwardDice dice(seed);
    Level level;
    level.seed = seed;
    level.bounds = {0, 0, 20, 20};
    level.tickRate = static_cast<int>(dice.oneOf({1, 10, 60}));
    level.player.emplace().position = dice.point();
    level.player->radius = dice.oneOf({0, 0.3});
    for (int count = dice.upTo(7); count > 0; --count)
        level.walls.push_back(awkwardWall(dice));
    for (int index = 0; index < awkwardCount; ++index) {
        const std::string number = std::to_string(index);
        level.routes.emplace_back(awkwardRoute(dice)).name = "r" + number;
        level.behaviours.emplace_back(awkwardBehaviour(dice)).name = "b" + number;
        level.guards.emplace_back(awkwardGuard(dice)).name = "g" + number;
        level.vehicles.emplace_back(awkwardVehicle(dice)).name = "v" + number;
    }
    return level;
}

Level awkwardMission(Seed seed)
{
    Level level = awkwardLevel(seed);
    AwkwardDice dice(~seed);
    level.player->throws = 3;
    for (std::size_t index = 0; index < awkwardCount; ++index) {
        const std::string number = std::to_string(index);
        const bool even = index % 2 == 0;
        Item& item = level.items.emplace_back(Item{{.name = "i" + number}, dice.point(), dice.oneOf({0.5, 3})});
        item.turnsOff = {dice.numbered("g", awkwardLast), dice.numbered("l", awkwardLast)};
        if (even) {
            item.offFor = dice.oneOf({0, 0.5, 2});
            item.noise = ItemNoise{.at = dice.point()};
        }
        const Vec2 hinge = dice.point();
        level.doors.push_back({{.name = "d" + number},
                               {hinge, dice.point() + Vec2{1, 0}},
                               dice.anyUpTo(Blocks::Sight),
                               index == 0 ? "" : dice.numbered("i", 2 * awkwardLast),
                               dice.oneOf({0, 1})});
        level.lights.push_back({{.name = "l" + number}, dice.point()});
        level.zones.push_back(
            {{.name = "z" + number}, {dice.point(), dice.point(), dice.point()}, dice.anyUpTo(ZoneKind::Room)});

        Behaviour& behaviour = level.behaviours[index];
        behaviour.keepApart = dice.upTo(3) > 0;
        behaviour.sight.nearRange = dice.oneOf({0, 1});
        behaviour.sight.body = even;
        behaviour.hearing.walls = HearingWalls::Around;
        behaviour.suspicion = {dice.oneOf({0, 1}), dice.oneOf({0, 2}), dice.oneOf({0, 1})};
        for (State& state : behaviour.states) {
            state.transitions.push_back({.when = dice.anyUpTo(Condition::Blocked),
                                         .heldFor = dice.oneOf({0, 0.3}),
                                         .go = dice.numbered("s", awkwardLast),
                                         .over = 0.5,
                                         .beyond = 2});
        }

        Route& route = level.routes[index];
        if (even)
            route.lap = dice.oneOf({0.1, 3, 30});
        else
            route.points.back().next = {{0}, {static_cast<int>(route.points.size()) - 1}};
        route.points.front().meet = dice.upTo(1) == 0 ? "" : dice.numbered("m", 1);
        route.points.front().looks = {0, 90, 180};
    }
    if (dice.upTo(2) == 0)
        level.player->route = "r0";
    return level;
}

Replay erraticReplay(Seed seed, Tick ticks)
{
    AwkwardDice dice(seed);
    Replay replay;
    for (Tick tick = 1; tick <= ticks; tick += 1 + dice.upTo(15))
        replay.inputs.push_back({tick, {dice.oneOf({-1, 0, 1}), dice.oneOf({-1, 0, 0.3, 1})}});
    for (Tick tick = 7; tick <= ticks; tick += 1 + dice.upTo(90))
        replay.throws.push_back({tick, dice.point()});
    return replay;
}

} // namespace patrol::test
