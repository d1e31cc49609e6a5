#include "core/analysis/sneak/sneak.h"

#include "core/analysis/sneak/explain.h"
#include "core/analysis/sneak/solver.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

/// How long the last way among the same walls took, as a guess at the next.
struct LastWay {
    Tick ticks = 0;

    std::size_t footprint() const { return 0; }
};

/// Most ways take far less than the span, so the search looks a short time ahead, and further only if it must.
void solve(Solver& solver, SneakResult& result, const AnalysisCache& cache)
{
    constexpr double growth = 3;
    // Straightening shortens a way, so one that ends a little after the span may still do.
    const auto ticks = static_cast<double>(result.assumed.ticks);
    const double span = ticks + std::min(ticks / 2, ticks / 20 + 10.0 * solver.stage().level().tickRate) + 2;

    SearchRules rules{.margin = solver.marginTicks(result.tolerance.margin), .earliest = true};
    const auto lookAhead = [&](double horizon) {
        const double sharesBefore = static_cast<double>(rules.horizon) / span;
        rules.horizon = static_cast<Tick>(std::min(horizon, span));
        rules.exhaustive = horizon >= span;
        solver.lookAhead(rules.horizon + rules.margin,
                         solver.progress().part(sharesBefore, static_cast<double>(rules.horizon) / span));
    };

    // A mission's walk is long, and so its waits are a smaller share of it.
    const bool hasItems = !solver.items().empty();
    const Level& level = solver.stage().level();
    const double usual = solver.unhinderedTicks() * (hasItems ? 2 : growth) + level.tickRate;
    // With doors or items, the horizon can decide between equally early ways.
    const TerrainKey key(solver.stage().sharedTerrain());
    const auto last = hasItems || !level.doors.empty() ? nullptr : cache.find<LastWay>(key);
    const Tick wholeSeconds = last ? last->ticks / level.tickRate + 2 : 0;
    lookAhead(last ? static_cast<double>(wholeSeconds * level.tickRate) : usual);
    const auto lookFurther = [&] {
        const auto seen = static_cast<double>(solver.hazards().lastTick() + 1);
        lookAhead(2 * seen < usual ? usual : seen * growth);
    };
    while (true) {
        IntervalSearch search = solver.search(rules);
        if (auto plan = solver.plan(search)) {
            if (rules.horizon < solver.latestRepairOf(*plan) && !rules.exhaustive) {
                lookFurther();
                continue;
            }
            auto way = solver.prove(*plan, rules.margin);
            if (!way && !rules.careful)
                way = solver.repair(*plan, rules);
            if (way && way->ticks() <= result.assumed.ticks) {
                const Phases phases(way->places, solver.scenarioOf(*plan), 0);
                way->tightest = tightestMoment(way->places, solver.stage(), phases, cache, solver.progress());
                cache.keep(key, LastWay{static_cast<Tick>(plan->ticks())});
                result.verdict = SneakVerdict::Found;
                result.way = std::move(way);
                return;
            }
            if (way) {
                rules.horizon = std::min(result.assumed.ticks, static_cast<Tick>(plan->ticks()) - 1);
                rules.exhaustive = true;
            } else if (rules.careful) {
                return;
            } else {
                rules.careful = true;
                rules.switchTime = plan->switchTime();
            }
        } else if (!rules.exhaustive && search.metHorizon()) {
            lookFurther();
        } else {
            result.verdict = SneakVerdict::None;
            result.reach = solver.reachOf(search);
            return;
        }
    }
}

} // namespace

SneakResult findSneakWay(const std::shared_ptr<const Stage>& stage, const Scope& scope, const Progress& progress,
                         const AnalysisCache& cache, const Tolerance& tolerance)
{
    if (!(tolerance.margin >= 0 && tolerance.margin <= longestSpan))
        throw AnalysisError(localise("The margin must be from 0 to {0} seconds.", longestSpan));
    Solver solver(stage, scope, tolerance.clearance, cache, progress);
    SneakResult result{.assumed = solver.assumed(), .tolerance = tolerance};
    try {
        solve(solver, result, cache);
    } catch (const OverBudget&) {
        result.verdict = SneakVerdict::GaveUp;
    }
    return result;
}

} // namespace patrol
