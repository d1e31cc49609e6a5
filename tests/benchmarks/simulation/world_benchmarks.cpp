#include "core/simulation/world.h"
#include "tests/benchmarks/simulation/measures.h"
#include "tests/benchmarks/support/crowds.h"

namespace patrol::bench {

namespace {

void patrolProduct(benchmark::State& state)
{
    World world(makeStage(patrolCrowd(static_cast<int>(state.range(0)))), 1);
    for (int tick = 0; tick < warmUpTicks; ++tick)
        world.step();
    for ([[maybe_unused]] auto pass : state)
        world.step();
    countAgentSteps(state, world.guardCount());
    state.counters["bytesAGuard"] = static_cast<double>(world.footprint()) / static_cast<double>(world.guardCount());
}
BENCHMARK(patrolProduct)->Name("patrol/product")->Arg(crowdSize)->Arg(10 * crowdSize)->Unit(benchmark::kMicrosecond);

double meanNeighbours(const World& world)
{
    constexpr std::size_t samples = 200;
    double found = 0;
    for (std::size_t one = 0; one < samples; ++one) {
        const Vec2 place = world.vehicle(one).position;
        for (std::size_t other = 0; other < world.vehicleCount(); ++other)
            found += other != one && distance(place, world.vehicle(other).position) < flockRadius ? 1 : 0;
    }
    return found / samples;
}

void flockProduct(benchmark::State& state)
{
    World world(makeStage(flockCrowd(crowdSize)), 1);
    for ([[maybe_unused]] auto pass : state)
        world.step();
    countAgentSteps(state, world.vehicleCount());
    state.counters["neighbours"] = meanNeighbours(world);
}
BENCHMARK(flockProduct)->Name("flock/product")->Iterations(flockTicks)->Unit(benchmark::kMicrosecond);

void sentriesProduct(benchmark::State& state)
{
    World world(makeStage(sentriesAmongWalls()), 1);
    world.step(); // The first tick builds the navigator, which has a benchmark of its own.
    for ([[maybe_unused]] auto pass : state)
        world.step();

    double chasing = 0;
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        const GuardView guard = world.guard(index);
        chasing += isChasing(guard.behaviour->states[guard.state].action) ? 1 : 0;
    }
    state.counters["chasing"] = chasing;
    state.counters["timesRealTime"] = {world.stage().toSeconds(state.iterations()), benchmark::Counter::kIsRate};
}
BENCHMARK(sentriesProduct)->Name("sentries/product")->Iterations(1800)->Unit(benchmark::kMicrosecond);

/// What the editor does after each edit that spares the walls.
void restage(benchmark::State& state)
{
    const auto level = std::make_shared<const Level>(sentriesAmongWalls());
    const auto terrain = std::make_shared<const Terrain>(*level);
    for ([[maybe_unused]] auto pass : state) {
        World world(std::make_shared<const Stage>(level, terrain), 1);
        benchmark::DoNotOptimize(world);
    }
}
BENCHMARK(restage)->Name("sentries/restage")->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace patrol::bench
