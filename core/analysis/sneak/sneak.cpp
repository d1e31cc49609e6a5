#include "core/analysis/sneak/sneak.h"

#include "core/analysis/sneak/explain.h"
#include "core/analysis/sneak/solver.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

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
    lookAhead(solver.unhinderedTicks() * (hasItems ? 2 : growth) + solver.stage().level().tickRate);
    while (true) {
        IntervalSearch search = solver.search(rules);
        if (auto plan = solver.plan(search)) {
            auto way = solver.prove(*plan, rules.margin);
            if (!way && hasItems)
                way = solver.repair(*plan, rules);
            if (way && way->ticks() <= result.assumed.ticks) {
                const Phases phases(way->places, solver.scenarioOf(*plan), 0);
                way->tightest = tightestMoment(way->places, solver.stage(), phases, cache, solver.progress());
                result.verdict = SneakVerdict::Found;
                result.way = std::move(way);
                return;
            }
            if (way) {
                rules.horizon = std::min(result.assumed.ticks, static_cast<Tick>(plan->ticks()) - 1);
                rules.exhaustive = true;
            } else if (std::exchange(rules.careful, true)) {
                return;
            }
        } else if (!rules.exhaustive && search.metHorizon()) {
            lookAhead(static_cast<double>(solver.hazards().lastTick() + 1) * growth);
        } else {
            result.verdict = SneakVerdict::None;
            result.reach = solver.reachOf(search);
            return;
        }
    }
}

/// For when every plan was given away between two nodes. With a clearance of half a move none can be, and a way that
/// has more clearance than was asked for will do.
void solveWithMoreRoom(const std::shared_ptr<const Stage>& stage, const Scope& scope, SneakResult& result,
                       const AnalysisCache& cache, const Progress& progress)
{
    const double extent = std::max(stage->level().bounds.width, stage->level().bounds.height);
    for (const double moves : {0.125, 0.25, 0.5}) {
        const double clearance = std::min(moves * Lattice::longestMove * result.assumed.cell, extent);
        if (clearance <= result.tolerance.clearance)
            continue;
        Solver solver(stage, scope, clearance, cache, progress);
        SneakResult roomier{result.assumed, result.tolerance};
        solve(solver, roomier, cache);
        if (roomier.way)
            result = roomier;
        if (roomier.verdict != SneakVerdict::GaveUp)
            return;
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
        if (result.verdict == SneakVerdict::GaveUp)
            solveWithMoreRoom(stage, scope, result, cache, progress);
    } catch (const OverBudget&) {
        result.verdict = SneakVerdict::GaveUp;
    }
    return result;
}

} // namespace patrol
