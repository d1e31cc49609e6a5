#include "core/analysis/rating/rating.h"

#include "core/analysis/rating/blame.h"
#include "core/analysis/rating/distinct_ways.h"
#include "core/analysis/rating/legs.h"
#include "core/analysis/tracks/guard_groups.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

/// The last leeway found among the same walls, as a guess at the next.
struct LastLeeway {
    MarginSteps margin = 0;

    std::size_t footprint() const { return 0; }
};

std::optional<WayAtMargin> mostForgivingWay(LeewaySearch& search, const AnalysisCache& cache, Rating& rating)
{
    const TerrainKey key(search.solver().stage().sharedTerrain());
    // On a timer a search can miss a way, and then the order of the questions could change the answer.
    const bool mayGuess = search.solver().items().timed() == 0;
    const auto last = mayGuess ? cache.find<LastLeeway>(key) : nullptr;
    const auto widest = search.widestPlan(last ? std::optional(last->margin) : std::nullopt);
    cache.keep(key, LastLeeway{widest ? widest->margin : 0});
    if (!widest)
        return std::nullopt;

    auto untimed = widest->margin == mostMarginSteps ? search.untimedWay() : std::nullopt;
    const bool needsTiming = !untimed;
    auto best = needsTiming ? search.prove(*widest) : std::move(untimed);
    if (best) {
        rating.leeway = secondsOf(best->margin);
        rating.grade = needsTiming ? gradeOf(*rating.leeway) : Grade::Unguarded;
    }
    return best;
}

/// Nothing if there is a plan after all, which the real step has refuted.
std::optional<SneakReach> reachWithNoMargin(LeewaySearch& search)
{
    SearchRules rules = search.rulesAt(0);
    rules.exhaustive = true;
    for (const bool careful : {false, true}) {
        rules.careful = careful;
        if (IntervalSearch failed = search.solver().search(rules); !search.solver().plan(failed))
            return search.solver().reachOf(failed);
    }
    return std::nullopt;
}

/// The earliest plan at each of some round margins below the leeway, the smallest last.
std::vector<PlanAtMargin> plansBelow(const PlanAtMargin& widest, LeewaySearch& search)
{
    std::vector<PlanAtMargin> plans;
    for (const MarginSteps margin : {160, 100, 60, 40, 30, 20, 15, 10, 5, 0}) {
        // With less margin it is no later, and a near horizon saves much of a search.
        SearchRules rules = search.rulesAt(margin);
        const Plan& wider = plans.empty() ? widest.plan : plans.back().plan;
        rules.horizon = std::min(rules.horizon, search.solver().latestRepairOf(wider));
        if (margin < widest.margin)
            plans.push_back({margin, search.solver().plan(rules).value_or(wider)});
    }
    return plans;
}

void addDetail(Rating& rating, std::span<const WayAtMargin> ways, LeewaySearch& search, const Progress& progress)
{
    const double tickRate = search.solver().stage().level().tickRate;
    rating.times.push_back({*rating.leeway, rating.ways.front().seconds});
    const std::vector<PlanAtMargin> plans = plansBelow(ways.front(), search);
    for (const PlanAtMargin& narrower : plans) {
        const double seconds = std::min(narrower.plan.ticks() / tickRate, rating.times.front().seconds);
        rating.times.insert(rating.times.begin(), {secondsOf(narrower.margin), seconds});
    }
    rating.idleGuards = idleGuards(ways, plans.empty() ? ways.front() : plans.back(), search, progress);
}

} // namespace

Grade gradeOf(double leeway)
{
    if (leeway < leastTightLeeway)
        return Grade::FramePerfect;
    if (leeway < leastFairLeeway)
        return Grade::Tight;
    return leeway < leastGenerousLeeway ? Grade::Fair : Grade::Generous;
}

Rating rateLevel(const std::shared_ptr<const Stage>& stage, const RatingOptions& options, RatingDetail detail,
                 const Progress& progress, const AnalysisCache& cache)
{
    LeewaySearch search(stage, options, cache, progress);
    Rating rating{.assumed = search.solver().assumed(), .clearance = search.clearance(), .detail = detail};
    auto best = mostForgivingWay(search, cache, rating);
    if (!best) {
        rating.reach = reachWithNoMargin(search);
        if (detail != RatingDetail::Leeway && rating.clearance > 0)
            rating.passableWithNoClearance =
                findSneakWay(stage, options.scope, progress.part(0.5, 1), cache).way.has_value();
        return rating;
    }
    rating.bottleneck = bottleneckOf(*best, search);

    const std::vector<WayAtMargin> ways = detail == RatingDetail::Full
                                              ? distinctWays(std::move(*best), search, progress.part(0.4, 0.85))
                                              : std::vector{std::move(*best)};
    for (const WayAtMargin& way : ways)
        rating.ways.push_back(
            {secondsOf(way.margin), stage->toSeconds(way.way.ticks()), way.way, legsOf(way, search.solver())});
    if (detail == RatingDetail::Full)
        addDetail(rating, ways, search, progress.part(0.85, 1));
    return rating;
}

SeedRatings rateSeeds(const std::shared_ptr<const Stage>& stage, const RatingOptions& options, int count,
                      const Progress& progress, const AnalysisCache& cache)
{
    if (count < 1 || count > mostSeedsRated)
        throw AnalysisError(localise("The number of seeds must be from 1 to {0}.", mostSeedsRated));
    const bool varies = seedMatters(stage->level());
    SeedRatings ratings;
    std::vector<std::optional<double>> sorted;
    RatingOptions own = options;
    for (int index = 0; index < count; ++index) {
        own.scope.seed = options.scope.seed.value_or(stage->level().seed) + static_cast<Seed>(index);
        const Progress part = progress.part(1.0 * index / count, (index + 1.0) / count);
        sorted.push_back(varies || index == 0 ? rateLevel(stage, own, RatingDetail::Leeway, part, cache).leeway
                                              : sorted.front());
        ratings.seeds.push_back({*own.scope.seed, sorted.back()});
    }
    std::ranges::sort(sorted);
    ratings.median = sorted[(sorted.size() - 1) / 2];
    ratings.worst = sorted.front();
    ratings.shareWithNoWay = static_cast<double>(std::ranges::count(sorted, std::optional<double>())) / count;
    return ratings;
}

bool seedMatters(const Level& level)
{
    return std::ranges::any_of(groupGuards(level), &GuardGroup::drawsRandomly);
}

} // namespace patrol
