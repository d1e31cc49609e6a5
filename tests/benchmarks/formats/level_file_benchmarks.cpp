#include "core/formats/level/level_file.h"
#include "tests/benchmarks/support/crowds.h"

#include <benchmark/benchmark.h>

#include <filesystem>

namespace patrol::bench {

namespace {

/// For each guard, a route of four waypoints and five walls of four corners.
Level levelToSave(const benchmark::State& state)
{
    Level level = patrolCrowd(static_cast<int>(state.range(0)));
    Random random(1, "walls");
    level.walls.resize(5 * level.guards.size());
    for (Wall& wall : level.walls) {
        const Vec2 corner{random.between(-500, 500), random.between(-500, 500)};
        wall.points = {corner, corner + Vec2{2, 0}, corner + Vec2{2, 2}, corner + Vec2{0, 2}};
    }
    return level;
}

template <typename Work>
void timeWithLevelFile(benchmark::State& state, const Work& work)
{
    const Level level = levelToSave(state);
    const auto file = std::filesystem::temp_directory_path() / "benchmark.patrol.json";
    writeLevel(level, file);
    for ([[maybe_unused]] const auto iteration : state)
        work(level, file);
    state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
    std::filesystem::remove(file);
}

void loadLevelFile(benchmark::State& state)
{
    timeWithLevelFile(state, [](const Level&, const auto& file) { benchmark::DoNotOptimize(readLevel(file)); });
}

void saveLevelFile(benchmark::State& state)
{
    timeWithLevelFile(state, writeLevel);
}

BENCHMARK(loadLevelFile)->ArgName("guards")->RangeMultiplier(10)->Range(100, 10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(saveLevelFile)->ArgName("guards")->RangeMultiplier(10)->Range(100, 10'000)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace patrol::bench
