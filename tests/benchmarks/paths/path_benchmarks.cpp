#include "core/exchange/exchange.h"
#include "core/navigation/navigator.h"
#include "tests/benchmarks/paths/detour_navigator.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace patrol::bench {

namespace {

/// One map and one walker, as the benchmark's arguments describe them.
struct PathTask {
    explicit PathTask(const benchmark::State& state)
        : map((state.range(0) != 0 ? cavesMap : roomsMap)(static_cast<int>(state.range(1)))),
          level(importBytes(map.text(), FileFormat::Grid).level), radius(static_cast<double>(state.range(2)) / 10)
    {
    }

    Navigator navigator() const { return {level.walls, level.bounds, radius}; }

    /// Those that both can make.
    std::vector<Segment> trips(const Navigator& product, DetourNavigator& detour) const
    {
        std::vector<Segment> all = randomTrips(map, 200);
        std::erase_if(all, [&](const Segment& trip) {
            return !product.connected(trip.from, trip.to) || !detour.pathLength(trip);
        });
        return all;
    }

    TileMap map;
    Level level;
    double radius;
};

void onEveryPathTask(benchmark::internal::Benchmark* benchmark)
{
    benchmark->ArgNames({"caves", "side", "radiusTenths"})->ArgsProduct({{0, 1}, {256, 512}, {0, 3}});
    benchmark->Unit(benchmark::kMillisecond);
}

void prepareProduct(benchmark::State& state)
{
    const PathTask task(state);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(task.navigator());
}
BENCHMARK(prepareProduct)->Name("pathPrepare/product")->Apply(onEveryPathTask);

void prepareRecast(benchmark::State& state)
{
    const PathTask task(state);
    for ([[maybe_unused]] auto pass : state)
        benchmark::DoNotOptimize(DetourNavigator(task.map, task.radius));
}
BENCHMARK(prepareRecast)->Name("pathPrepare/recast")->Apply(onEveryPathTask);

/// The two take turns, so that a busy machine slows both alike.
void querySideBySide(benchmark::State& state)
{
    const PathTask task(state);
    const Navigator product = task.navigator();
    DetourNavigator detour(task.map, task.radius);
    const std::vector<Segment> trips = task.trips(product, detour);

    struct Tally {
        double seconds = 0;
        double length = 0;
    };
    const auto travel = [&](Tally& tally, const auto& lengthOf) {
        const std::clock_t start = std::clock();
        for (const Segment& trip : trips)
            tally.length += lengthOf(trip);
        tally.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    Tally ours;
    Tally theirs;
    for ([[maybe_unused]] auto pass : state) {
        travel(ours,
               [&](const Segment& trip) { return product.shortestPath(trip.from, trip.to).value_or(Path{}).length; });
        travel(theirs, [&](const Segment& trip) { return detour.pathLength(trip).value_or(0); });
    }
    const double queries = static_cast<double>(state.iterations()) * static_cast<double>(trips.size());
    state.counters["productSeconds"] = ours.seconds / queries;
    state.counters["detourSeconds"] = theirs.seconds / queries;
    state.counters["timeRatio"] = ours.seconds / theirs.seconds;
    state.counters["lengthRatio"] = ours.length / theirs.length;
}
BENCHMARK(querySideBySide)->Name("pathQuery")->Apply(onEveryPathTask)->Iterations(8);

} // namespace

} // namespace patrol::bench
