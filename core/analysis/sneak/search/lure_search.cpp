#include "core/analysis/sneak/search/lure_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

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

/// One search with no guard whom the lure ever moves can show that it is of no use at any time.
bool isHopeless(const IntervalSearch& failed, const Progress& progress)
{
    const Scenario& quiet = failed.scenario();
    const Stage& stage = quiet.stage();
    if (failed.chances().size() < 3 || !std::has_single_bit(quiet.items().noisy()))
        return false;
    std::vector<std::uint32_t> lockable;
    for (std::uint32_t door = 0; door < stage.level().doors.size(); ++door) {
        if (!stage.level().doors[door].key.empty())
            lockable.push_back(door);
    }
    const auto openingsIn = [&](const Scenario& scenario) {
        return DoorSchedule(stage, scenario.tracks(), scenario.lastTick()).ofDoors(lockable);
    };

    std::set<GuardIndex> moved;
    for (const IntervalSearch::Chance& chance : failed.chances()) {
        const Scenario lured = quiet.after(chance.lure);
        if (openingsIn(lured) != openingsIn(quiet))
            return false; // The player may follow a lured guard.
        for (GuardIndex guard = 0; guard < quiet.tracks().size(); ++guard) {
            if (lured.tracks()[guard]->id != quiet.tracks()[guard]->id)
                moved.insert(guard);
        }
    }
    Scenario eased = quiet.without(std::vector(moved.begin(), moved.end()));
    SearchRules rules = failed.rules();
    rules.exhaustive = false;
    IntervalSearch search(eased, rules);
    // Guards who hear it and stay put would still keep this search off the item.
    return !search.run(progress) && search.chances().empty();
}

} // namespace

std::optional<Plan> tryLures(const IntervalSearch& first, std::optional<Plan> best, const Progress& progress)
{
    if (!best && isHopeless(first, progress))
        return std::nullopt;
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
        // With no other lure to follow, it must at least have a guard open what the player cannot.
        if (std::has_single_bit(scenario->items().noisy()) && !std::isfinite(scenario->distances().fromStart()))
            continue;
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
