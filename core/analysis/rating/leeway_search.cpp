#include "core/analysis/rating/leeway_search.h"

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
    constexpr MarginSteps usual = 16;
    std::optional<PlanAtMargin> widest;
    widen(widest, {std::min(guess.value_or(usual), most), guess ? 1 : usual, most, closed});
    if (m_solver.items().noisy() != 0 && !(closed && widest))
        widen(widest, {widest ? widest->margin + 1 : 0, usual / 2, most, closed, true});
    return widest;
}

/// A way with some margin has every smaller one too, so this gallops away from the first, and then bisects.
void LeewaySearch::widen(std::optional<PlanAtMargin>& widest, const Probing& probing)
{
    const MarginSteps most = probing.most;
    MarginSteps found = widest ? widest->margin : -1;
    MarginSteps failed = most + 1;
    MarginSteps next = probing.first;
    for (MarginSteps stride = probing.stride; failed - found > 1; stride *= 3) {
        IntervalSearch search = m_solver.search(rulesAt(next, probing.closed));
        if (auto plan = probing.withLures ? m_solver.plan(search) : search.run(m_solver.progress())) {
            found = next;
            widest = {next, std::move(*plan)};
        } else {
            failed = next;
            if (!probing.closed)
                m_lastFailure.emplace(failed, std::move(search));
        }
        if (failed > most)
            next = std::min(found + stride, most);
        else if (found < 0)
            next = std::max(failed - stride, 0);
        else
            next = (found + failed) / 2;
        stride = std::min(stride, most);
    }
}

std::optional<WayAtMargin> LeewaySearch::prove(const PlanAtMargin& widest, const std::vector<bool>* closed)
{
    if (auto way = wayFor(widest.margin, widest.plan, rulesAt(widest.margin).margin))
        return way;
    for (MarginSteps less = 0;; less = 2 * less + 1) {
        const MarginSteps margin = std::max(widest.margin - less, 0);
        SearchRules rules = rulesAt(margin, closed);
        if (auto way = less > 0 ? wayFor(margin, m_solver.plan(rules), rules.margin) : std::nullopt)
            return way;
        rules.careful = true;
        if (auto way = wayFor(margin, m_solver.plan(rules), rules.margin); way || margin == 0)
            return way;
    }
}

IntervalSearch& LeewaySearch::failedSearch(MarginSteps margin)
{
    if (!m_lastFailure || m_lastFailure->first != margin)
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
