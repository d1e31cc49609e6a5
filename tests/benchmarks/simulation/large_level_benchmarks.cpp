// Levels that once cost far more than their size. Each pass starts from the level, so it includes meshing.
#include "core/simulation/world.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace patrol::bench {

namespace {

/// Blocks on a grid, five for each agent, with free crossings between them.
class Town {
public:
    explicit Town(int agents) : m_side(static_cast<int>(std::ceil(std::sqrt(5 * agents))))
    {
        level.bounds = {0, 0, m_side * pitch, m_side * pitch};
        level.player.emplace().speed = 5;
        for (int block = 0; block < 5 * agents; ++block) {
            const Vec2 low = cornerOf(block % m_side, block / m_side) + Vec2{2, 2};
            const Vec2 high = low + Vec2{1.0 * m_random.integer(2, 4), 1.0 * m_random.integer(2, 4)};
            level.walls.emplace_back().points = {low, {high.x, low.y}, high, {low.x, high.y}};
        }
    }

    Vec2 anyCrossing() { return cornerOf(m_random.integer(1, m_side - 3), m_random.integer(1, m_side - 3)); }

    void addGuard(const std::string& behaviour)
    {
        const std::string name = "g" + std::to_string(level.guards.size());
        const Vec2 start = anyCrossing();
        Route& route = level.routes.emplace_back(Route{{.name = name}});
        for (const Vec2 offset : {cornerOf(0, 0), cornerOf(2, 0), cornerOf(2, 2), cornerOf(0, 1)})
            route.points.push_back({start + offset});
        level.guards.push_back({{.name = name}, name, std::nullopt, behaviour, 2.5});
    }

    Level level;

private:
    static constexpr double pitch = 8;
    static Vec2 cornerOf(int column, int row) { return {column * pitch, row * pitch}; }

    int m_side;
    Random m_random{1, "town"};
};

void playTown(benchmark::State& state, const Level& level, int seconds)
{
    for ([[maybe_unused]] auto pass : state) {
        World world(makeStage(level), 1);
        while (world.tick() < world.stage().toTicks(seconds))
            world.step();
        benchmark::DoNotOptimize(world);
    }
}

/// For 5 s, every guard answers each alarm, from anywhere in the level.
void generalAlarm(benchmark::State& state)
{
    using enum Condition;
    const auto guards = static_cast<int>(state.range(0));
    Town town(guards);
    Behaviour& rules = town.level.behaviours.emplace_back(Behaviour{{.name = "b"}});
    rules.catchDistance = 0;
    rules.sight.range = 40;
    rules.states = {
        {.name = "walking", .transitions = {{Sees, 0, "chasing"}, {Alarm, 0, "coming"}}},
        {.name = "chasing", .action = Action::Pursue, .alarm = 1000, .transitions = {{Unseen, 3, "walking"}}},
        {.name = "coming", .action = Action::Investigate, .transitions = {{Sees, 0, "chasing"}, {Done, 0, "walking"}}}};
    for (int guard = 0; guard < guards; ++guard)
        town.addGuard("b");
    town.level.player->route = town.level.routes[0].name;
    town.level.player->position = town.level.routes[0].points[0].at;
    playTown(state, town.level, 5);
}
BENCHMARK(generalAlarm)->Name("large/alarm")->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

/// A minute of 100 vehicles that hide from the player.
void hidingCrowd(benchmark::State& state)
{
    Town town(100);
    for (int index = 0; index < 100; ++index) {
        Vehicle& vehicle = town.level.vehicles.emplace_back(Vehicle{{.name = "v" + std::to_string(index)}});
        vehicle.position = town.anyCrossing();
        vehicle.steering = {{.type = SteeringType::Hide, .target = std::string(playerName)}};
    }
    playTown(state, town.level, 60);
}
BENCHMARK(hidingCrowd)->Name("large/hiders")->Unit(benchmark::kMillisecond);

/// A minute of 1,000 guards of 100 radii. Run it alone under /usr/bin/time for its memory.
void manyRadii(benchmark::State& state)
{
    Town town(1000);
    for (int index = 0; index < 100; ++index) {
        Behaviour& rules = town.level.behaviours.emplace_back(Behaviour{{.name = "b" + std::to_string(index)}});
        rules.radius = 0.2 + index / 1000.0;
        rules.states = {{.name = "walking"}};
    }
    for (int guard = 0; guard < 1000; ++guard)
        town.addGuard("b" + std::to_string(guard % 100));
    playTown(state, town.level, 60);
}
BENCHMARK(manyRadii)->Name("large/radii")->Unit(benchmark::kMillisecond);

} // namespace

} // namespace patrol::bench
