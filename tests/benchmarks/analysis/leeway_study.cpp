#include "core/analysis/rating/rating.h"
#include "core/analysis/trials/trial_statistics.h"
#include "core/formats/level/level_file.h"
#include "tests/benchmarks/analysis/varied_levels.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <vector>

namespace patrol::bench {

namespace {

/// From 0. Equal values share the mean of their ranks.
std::vector<double> ranksOf(const std::vector<double>& values)
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto equal = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((equal.begin() - sorted.begin()) + (equal.end() - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

struct PairedValues {
    std::vector<double> first;
    std::vector<double> second;

    void add(double one, double other)
    {
        first.push_back(one);
        second.push_back(other);
    }

    /// Pearson's coefficient of the ranks, which is right with ties too.
    double spearman() const
    {
        const std::vector<double> xs = ranksOf(first);
        const std::vector<double> ys = ranksOf(second);
        const double mean = static_cast<double>(xs.size() - 1) / 2;
        double xy = 0;
        double xx = 0;
        double yy = 0;
        for (std::size_t index = 0; index < xs.size(); ++index) {
            xy += (xs[index] - mean) * (ys[index] - mean);
            xx += (xs[index] - mean) * (xs[index] - mean);
            yy += (ys[index] - mean) * (ys[index] - mean);
        }
        return xy / std::sqrt(xx * yy);
    }
};

/// Whether leeway ranks levels as the novice finds them. With PATROL_STUDY_FOLDER set, it saves the levels there and
/// prints a row for each.
void leewayAgainstNovice(benchmark::State& state)
{
    constexpr Seed levels = 60;
    constexpr double noWay = -1;
    const char* folder = std::getenv("PATROL_STUDY_FOLDER");
    const auto firstSeed = static_cast<Seed>(state.range(0));
    PairedValues all;
    PairedValues timed; // Levels with no way, or with no need of timing, are easy to rank and would flatter the figure.
    for ([[maybe_unused]] const auto pass : state) {
        for (Seed seed = firstSeed; seed < firstSeed + levels; ++seed) {
            const auto stage = makeStage(variedLevel(seed));
            const double leeway = rateLevel(stage, {}, RatingDetail::Leeway).leeway.value_or(noWay);
            const Trials trials = runTrials(stage, {.runs = 60, .bot = BotKind::Person, .skill = Skill::Novice});
            const double unnoticed = statisticsOf(trials, *stage).unnoticed.share;
            all.add(leeway, unnoticed);
            if (leeway != noWay && leeway < greatestLeeway)
                timed.add(leeway, unnoticed);
            if (folder) {
                writeLevel(stage->level(), std::filesystem::path(folder) / fmt::format("{}.patrol.json", seed));
                fmt::print(stderr, "{:<14} leeway {:5.2f}  unnoticed {:.2f}\n", stage->level().name, leeway, unnoticed);
            }
        }
    }
    state.counters["levels"] = static_cast<double>(all.first.size());
    state.counters["spearman"] = all.spearman();
    state.counters["timedLevels"] = static_cast<double>(timed.first.size());
    state.counters["timedSpearman"] = timed.spearman();
}

void personTrials(benchmark::State& state)
{
    const auto stage = makeStage(readLevel(PATROL_SOURCE_DIR "/resources/examples/museum.patrol.json").level);
    const TrialPlan plan{.runs = 100, .bot = BotKind::Person, .jobs = 1};
    for ([[maybe_unused]] const auto pass : state)
        benchmark::DoNotOptimize(runTrials(stage, plan));
    state.SetItemsProcessed(state.iterations() * plan.runs);
}

} // namespace

// The bot was developed on the levels from seeds 1 and 1001. Those from 2001 were kept back, to check it.
BENCHMARK(leewayAgainstNovice)->Arg(1)->Arg(1001)->Arg(2001)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(personTrials)->Unit(benchmark::kMillisecond);

} // namespace patrol::bench
