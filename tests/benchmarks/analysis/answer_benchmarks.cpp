#include "core/analysis/checks/checks.h"
#include "core/analysis/coverage/coverage.h"
#include "core/analysis/rating/rating.h"
#include "core/formats/level/level_file.h"
#include "tests/benchmarks/analysis/fortress.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <functional>
#include <string>

// Each answer from nothing, and again after one waypoint has moved, as in a drag.
namespace patrol::bench {

namespace {

using Question = void (*)(const std::shared_ptr<const Stage>&, const AnalysisCache&);
using LevelSource = std::function<Level()>;

const std::pair<const char*, Question> questions[] = {
    {"coverage", [](auto& stage, auto& cache) { measureCoverage(stage, {}, CoverageDetail::Intervals, {}, cache); }},
    {"sneak", [](auto& stage, auto& cache) { findSneakWay(stage, {.seconds = defaultSneakSeconds}, {}, cache); }},
    {"problems", [](auto& stage, auto& cache) { checkLevel(stage, {}, {}, cache); }},
    {"leeway", [](auto& stage, auto& cache) { rateLevel(stage, {}, RatingDetail::Leeway, {}, cache); }},
    {"rate", [](auto& stage, auto& cache) { rateLevel(stage, {}, RatingDetail::Full, {}, cache); }},
};

void fromNothing(benchmark::State& state, Question ask, const LevelSource& source)
{
    const Level level = source();
    for ([[maybe_unused]] const auto pass : state)
        ask(makeStage(level), {});
}

/// Each pass moves a waypoint of the next route to a place where it has never been.
void afterOneMove(benchmark::State& state, Question ask, const LevelSource& source)
{
    Level level = source();
    const AnalysisCache cache;
    auto stage = makeStage(level);
    ask(stage, cache);
    Random random(1, "moves");
    const Level original = level;
    std::size_t route = 0;
    for ([[maybe_unused]] const auto pass : state) {
        route = (route + 1) % level.routes.size();
        level.routes[route].points.back().at =
            original.routes[route].points.back().at + Vec2{random.between(-0.1, 0.1), random.between(-0.1, 0.1)};
        stage = std::make_shared<const Stage>(std::make_shared<const Level>(level), stage->sharedTerrain());
        ask(stage, cache);
    }
}

void timeOn(const std::string& levelName, const LevelSource& source, std::size_t questionCount)
{
    for (const auto& [name, ask] : std::span(questions).first(questionCount)) {
        const std::string suffix = std::string(name) + "/" + levelName;
        benchmark::RegisterBenchmark(("fromNothing/" + suffix).c_str(), fromNothing, ask, source)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark(("afterOneMove/" + suffix).c_str(), afterOneMove, ask, source)
            ->Unit(benchmark::kMillisecond);
    }
}

/// Any other level can be timed too, by naming its file in the environment.
[[maybe_unused]] const bool registered = [] {
    timeOn(
        "museum", [] { return readLevel(PATROL_SOURCE_DIR "/tests/core/cli/version1/museum.patrol.json").level; },
        std::size(questions));
    timeOn(
        "bank", [] { return readLevel(PATROL_SOURCE_DIR "/resources/examples/bank.patrol.json").level; },
        std::size(questions));
    if (const char* file = std::getenv("PATROL_BENCH_LEVEL"))
        timeOn("chosen", [file] { return readLevel(file).level; }, std::size(questions));
    timeOn("largeMap", [] { return fortress(GoalWatch::None); }, 1);
    return true;
}();

} // namespace

} // namespace patrol::bench
