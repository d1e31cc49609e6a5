#include "core/analysis/trials/trial_statistics.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace patrol {

namespace {

std::optional<TimeSpread> timesOf(const Trials& trials, Outcome outcome, const Stage& stage)
{
    std::vector<double> times;
    for (const TrialRun& run : trials.runs) {
        if (run.outcome == outcome)
            times.push_back(stage.toSeconds(run.duration()));
    }
    if (times.empty())
        return std::nullopt;
    std::ranges::sort(times);
    return TimeSpread{.least = times.front(),
                      .median = std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]),
                      .mean = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size()),
                      .most = times.back()};
}

std::vector<GuardCounts> countByGuard(const Trials& trials, std::size_t guardCount)
{
    std::vector<GuardCounts> counts(guardCount);
    for (GuardIndex guard = 0; guard < guardCount; ++guard)
        counts[guard].guard = guard;
    for (const TrialRun& run : trials.runs) {
        for (const GuardIndex guard : run.discoveredBy)
            ++counts[guard].discoveries;
        for (const GuardIndex guard : run.noticedBy)
            ++counts[guard].notices;
        for (const GuardIndex guard : run.alarmsBy)
            ++counts[guard].alarms;
        if (run.caughtBy)
            ++counts[*run.caughtBy].catches;
    }
    const auto deeds = [](const GuardCounts& of) {
        return std::array{of.catches, of.discoveries, of.alarms, of.notices};
    };
    std::erase_if(counts, [&](const GuardCounts& guard) { return deeds(guard) == deeds({}); });
    std::ranges::stable_sort(counts, std::greater{}, deeds);
    return counts;
}

} // namespace

Rate wilsonRate(int count, int runs)
{
    constexpr double z = 1.959963984540054;
    const double n = runs;
    const double share = count / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double spread = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {count, share, count == 0 ? 0 : centre - spread, count == runs ? 1 : centre + spread};
}

TrialStatistics statisticsOf(const Trials& trials, const Stage& stage)
{
    const auto rateOf = [&](Outcome outcome) {
        return wilsonRate(static_cast<int>(std::ranges::count(trials.runs, outcome, &TrialRun::outcome)),
                          static_cast<int>(trials.runs.size()));
    };
    return {.caught = rateOf(Outcome::Caught),
            .escaped = rateOf(Outcome::Escaped),
            .timeout = rateOf(Outcome::Running),
            .unnoticed = wilsonRate(static_cast<int>(std::ranges::count_if(trials.runs, &TrialRun::unnoticed)),
                                    static_cast<int>(trials.runs.size())),
            .catchTimes = timesOf(trials, Outcome::Caught, stage),
            .escapeTimes = timesOf(trials, Outcome::Escaped, stage),
            .guards = countByGuard(trials, stage.level().guards.size())};
}

} // namespace patrol
