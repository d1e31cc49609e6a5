#include "core/analysis/sneak/mission/lure_search.h"

#include <algorithm>

namespace patrol {

namespace {

/// Every single lure is tried. Their combinations are too many.
constexpr int mostCombinations = 32;
/// What a lure must save to be worth its trouble.
constexpr double leastSecondsSaved = 1;

struct LureCandidate {
    std::shared_ptr<Scenario> earlier; ///< Null for a first lure.
    double remaining = 0;              ///< How far from the end the search with the earlier lures stopped.
    IntervalSearch::Chance chance;

    auto priority() const { return std::tuple(earlier != nullptr, remaining, chance.estimate); }
};

} // namespace

std::optional<Plan> runWithLures(IntervalSearch& first, const Progress& progress)
{
    std::optional<Plan> best = first.run(progress);
    std::vector<LureCandidate> candidates;
    for (const IntervalSearch::Chance& chance : first.chances())
        candidates.push_back({.chance = chance});

    SearchRules rules = first.rules();
    rules.exhaustive = false;
    for (int combinations = 0; !candidates.empty() && (!best || rules.earliest);) {
        const auto next = std::ranges::min_element(candidates, {}, &LureCandidate::priority);
        const LureCandidate candidate = std::move(*next);
        candidates.erase(next);
        if (best)
            rules.horizon = static_cast<Tick>(best->ticks()) - first.scenario().stage().toTicks(leastSecondsSaved);
        if (candidate.chance.estimate > static_cast<double>(rules.horizon))
            continue;
        if (candidate.earlier && ++combinations > mostCombinations)
            break;

        const auto scenario = std::make_shared<Scenario>(
            (candidate.earlier ? *candidate.earlier : first.scenario()).after(candidate.chance.lure));
        IntervalSearch search(*scenario, rules);
        if (auto plan = search.run(progress)) {
            best = std::move(plan);
            best->lured = scenario;
        } else if (!search.chances().empty()) {
            const double remaining = search.furthest().remaining;
            for (const IntervalSearch::Chance& chance : search.chances())
                candidates.push_back({scenario, remaining, chance});
        }
    }
    return best;
}

} // namespace patrol
