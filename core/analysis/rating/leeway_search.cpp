#include "core/analysis/rating/leeway_search.h"

#include "core/analysis/sneak/search/lure_search.h"

#include <algorithm>

namespace patrol {

static_assert(secondsOf(1) == leewayStep);

LeewaySearch::LeewaySearch(const std::shared_ptr<const Stage>& stage, const RatingOptions& options,
                           const AnalysisCache& cache, const Progress& progress)
    : m_clearance(options.clearance.value_or(stage->level().player.value_or(Player{}).radius)),
      m_solver(stage, options.scope, m_clearance, cache, progress)
{
    constexpr double shareOfWork = 0.3;
    m_solver.lookAhead(m_solver.assumed().ticks + m_solver.marginTicks(greatestLeeway), progress.part(0, shareOfWork));
}

SearchRules LeewaySearch::rulesAt(MarginSteps margin, const std::vector<bool>* closed) const
{
    return {.horizon = m_solver.assumed().ticks, .margin = m_solver.marginTicks(secondsOf(margin)), .closed = closed};
}

/// Lures are slow to try, so they are first asked only to do one step better than the best plan without. A detour
/// tries them only if it has no plan without.
std::optional<PlanAtMargin> LeewaySearch::widestPlan(std::optional<MarginSteps> guess, MarginSteps most,
                                                     const std::vector<bool>* closed)
{
    Bracket bracket{closed, most + 1};
    m_lastFailure.reset();
    if (guess) {
        const MarginSteps first = std::min(*guess, most);
        const bool holds = probe(bracket, first);
        if (bracket.isOpen() && !closed)
            probe(bracket, holds ? first + 1 : first - 1);
    }
    climb(bracket);
    if (m_solver.items().noisy() != 0 && !(closed && bracket.widest)) {
        bracket.failed = most + 1;
        bracket.withLures = true;
        if (bracket.isOpen() && probe(bracket, bracket.found() + 1))
            climb(bracket);
    }
    return std::move(bracket.widest);
}

bool LeewaySearch::probe(Bracket& bracket, MarginSteps margin)
{
    std::optional<Plan> plan;
    if (bracket.withLures && hasJustFailed(margin, bracket.closed)) {
        plan = tryLures(m_lastFailure->second, std::nullopt, m_solver.progress());
    } else {
        IntervalSearch search = m_solver.search(rulesAt(margin, bracket.closed));
        plan = bracket.withLures ? m_solver.plan(search) : search.run(m_solver.progress());
        if (!plan)
            m_lastFailure.emplace(margin, std::move(search));
    }
    if (!plan) {
        bracket.failed = margin;
        return false;
    }
    bracket.widest = {margin, std::move(*plan)};
    bracket.isEarliest = true;
    return true;
}

/// A way with some margin has every smaller one too. A search that fails goes through the whole span, so rather than
/// bisect, this makes the most of each plan and then asks for little more.
void LeewaySearch::climb(Bracket& bracket)
{
    if (!bracket.widest && bracket.isOpen())
        probe(bracket, 0);
    for (int round = 0; bracket.isOpen(); ++round) {
        if (bracket.isEarliest)
            widenAlongPlan(bracket);
        const MarginSteps stride = 1 << std::clamp(round - 2, 0, 8);
        if (bracket.isOpen())
            probe(bracket, std::min(bracket.found() + stride, (bracket.found() + bracket.failed) / 2));
    }
    if (!bracket.isEarliest && !bracket.widest->plan.lured) {
        if (auto earliest = m_solver.search(rulesAt(bracket.found(), bracket.closed)).run(m_solver.progress()))
            bracket.widest->plan = std::move(*earliest);
    }
}

/// Bisects with searches that keep close to the widest plan so far, and so cost little.
void LeewaySearch::widenAlongPlan(Bracket& bracket)
{
    const std::shared_ptr<Scenario> lured = bracket.widest->plan.lured;
    MarginSteps failed = bracket.failed;
    for (MarginSteps stride = 4; failed - bracket.found() > 1; stride = std::min(2 * stride, mostMarginSteps)) {
        const Plan& known = bracket.widest->plan;
        const MarginSteps margin = std::min(bracket.found() + stride, (bracket.found() + failed) / 2);
        const std::vector<bool> closed = known.closedBeyond(1, m_solver.lattice(), bracket.closed);
        if (auto plan = IntervalSearch(m_solver.scenarioOf(known), rulesAt(margin, &closed)).run(m_solver.progress())) {
            plan->lured = lured;
            bracket.widest = {margin, std::move(*plan)};
            bracket.isEarliest = false;
        } else {
            failed = margin;
        }
    }
}

std::optional<WayAtMargin> LeewaySearch::prove(const PlanAtMargin& widest, const std::vector<bool>* closed)
{
    for (MarginSteps less = 0;; less = 2 * less + 1) {
        const MarginSteps margin = std::max(widest.margin - less, 0);
        SearchRules rules = rulesAt(margin, closed);
        if (std::optional<Plan> plan = less > 0 ? m_solver.plan(rules) : widest.plan) {
            auto way = m_solver.prove(*plan, rules.margin);
            if (!way)
                way = m_solver.repair(*plan, rules);
            if (way)
                return WayAtMargin{{margin, std::move(*plan)}, std::move(*way)};
            rules.switchTime = plan->switchTime();
        }
        rules.careful = true;
        if (auto way = wayFor(margin, m_solver.plan(rules), rules.margin); way || margin == 0)
            return way;
    }
}

bool LeewaySearch::hasJustFailed(MarginSteps margin, const std::vector<bool>* closed) const
{
    return m_lastFailure && m_lastFailure->first == margin && m_lastFailure->second.rules().closed == closed;
}

IntervalSearch& LeewaySearch::failedSearch(MarginSteps margin)
{
    if (!hasJustFailed(margin, nullptr))
        m_lastFailure.emplace(margin, m_solver.search(rulesAt(margin))).second.run(m_solver.progress());
    return m_lastFailure->second;
}

std::optional<WayAtMargin> LeewaySearch::untimedWay()
{
    SearchRules rules = rulesAt(0);
    rules.margin = m_solver.hazards().lastTick();
    return wayFor(mostMarginSteps, m_solver.search(rules).run(m_solver.progress()), rules.margin);
}

std::optional<WayAtMargin> LeewaySearch::wayFor(MarginSteps margin, const std::optional<Plan>& plan, Tick marginTicks)
{
    auto way = plan ? m_solver.prove(*plan, marginTicks) : std::nullopt;
    if (!way)
        return std::nullopt;
    return WayAtMargin{{margin, *plan}, std::move(*way)};
}

} // namespace patrol
