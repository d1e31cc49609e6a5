#include "core/analysis/coverage/coverage.h"
#include "core/analysis/sneak/sneak.h"
#include "core/analysis/trials/trials.h"
#include "core/formats/level/level_file.h"
#include "tests/benchmarks/analysis/fortress.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <future>
#include <string>
#include <thread>

// Each pass starts from the bare level, so indexing its walls and preparing its navigation are timed too.
namespace patrol::bench {

namespace {

using Analysis = void (*)(const Level&, const Progress&);

constexpr const char* museumFile = PATROL_SOURCE_DIR "/resources/examples/museum.patrol.json";

void countPlaySeconds(benchmark::State& state, double seconds)
{
    state.counters["timesRealTime"] = {seconds, benchmark::Counter::kIsIterationInvariantRate};
}

void coverageSpeed(benchmark::State& state, const char* file)
{
    const Level level = readLevel(file).level;
    double seconds = 0;
    for ([[maybe_unused]] const auto pass : state)
        seconds = measureCoverage(makeStage(level)).assumed.seconds;
    countPlaySeconds(state, seconds);
}

void sneakSpeed(benchmark::State& state, const char* file)
{
    const Level level = readLevel(file).level;
    SneakResult result;
    for ([[maybe_unused]] const auto pass : state)
        result = findSneakWay(makeStage(level));
    if (result.way)
        countPlaySeconds(state, static_cast<double>(result.way->ticks()) / level.tickRate);
    else
        state.SetLabel("no way found");
}

void trialsOnCores(benchmark::State& state)
{
    const auto stage = makeStage(readLevel(museumFile).level);
    const TrialPlan plan{.runs = 1000, .bot = BotKind::Cautious, .jobs = static_cast<unsigned>(state.range(0))};
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(runTrials(stage, plan));
    state.SetItemsProcessed(state.iterations() * plan.runs);
}

/// The whole process's, since the last call. Only Linux tells, and elsewhere this gives 0.
double takePeakMegabytes()
{
    double kilobytes = 0;
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:"))
            kilobytes = std::stoi(line.substr(line.find(':') + 1));
    }
    std::ofstream("/proc/self/clear_refs") << "5";
    return kilobytes / 1024;
}

void mapCoverage(const Level& level, const Progress& progress)
{
    measureCoverage(makeStage(level), {}, CoverageDetail::Intervals, progress);
}

void searchForWay(const Level& level, const Progress& progress)
{
    findSneakWay(makeStage(level), {.seconds = defaultSneakSeconds}, progress);
}

/// From the request to stop until the work has let go of everything.
double millisecondsToCancel(Analysis analysis, const Level& level, std::chrono::steady_clock::duration after)
{
    std::stop_source stop;
    const std::future<void> work =
        std::async(std::launch::async, analysis, std::cref(level), Progress{stop.get_token(), {}});
    std::this_thread::sleep_for(after);
    const auto asked = std::chrono::steady_clock::now();
    stop.request_stop();
    work.wait();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - asked).count();
}

void largeMap(benchmark::State& state, Analysis analysis, GoalWatch watch)
{
    const Level level = fortress(watch);
    takePeakMegabytes();
    const auto started = std::chrono::steady_clock::now();
    for ([[maybe_unused]] const auto pass : state)
        analysis(level, {});
    const auto whole = std::chrono::steady_clock::now() - started;
    state.counters["peakMB"] = takePeakMegabytes();

    double slowest = 0;
    for (const int percent : {1, 5, 20, 70})
        slowest = std::max(slowest, millisecondsToCancel(analysis, level, whole * percent / 100));
    state.counters["slowestCancelMs"] = slowest;
}

void inMilliseconds(benchmark::internal::Benchmark* timing)
{
    timing->Unit(benchmark::kMillisecond);
}

/// Any other level can be timed too, by naming its file in the environment.
[[maybe_unused]] const bool chosenLevelIsTimed = [] {
    const char* file = std::getenv("PATROL_BENCH_LEVEL");
    if (file) {
        benchmark::RegisterBenchmark("coverageSpeed/chosen", coverageSpeed, file)->Apply(inMilliseconds);
        benchmark::RegisterBenchmark("sneakSpeed/chosen", sneakSpeed, file)->Apply(inMilliseconds);
    }
    return file != nullptr;
}();

} // namespace

BENCHMARK_CAPTURE(coverageSpeed, museum, museumFile)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(sneakSpeed, museum, museumFile)->Apply(inMilliseconds);
BENCHMARK(trialsOnCores)->Arg(1)->Arg(2)->UseRealTime()->Apply(inMilliseconds);
BENCHMARK_CAPTURE(largeMap, coverage, mapCoverage, GoalWatch::None)->Iterations(1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(largeMap, sneak, searchForWay, GoalWatch::None)->Iterations(1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(largeMap, sneakWithNoWay, searchForWay, GoalWatch::Constant)->Iterations(1)->Apply(inMilliseconds);

} // namespace patrol::bench
