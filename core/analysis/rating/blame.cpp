#include "core/analysis/rating/blame.h"

#include "core/analysis/rating/detours.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace patrol {

namespace {

/// The guards whose exposure of the stop's node lies within `margin` ticks of the move to it.
void addGuardsAt(const Plan::Stop& stop, CellIndex node, Tick margin, Scenario& scenario,
                 std::vector<GuardIndex>& guards)
{
    const Lattice& lattice = scenario.lattice();
    const Hazards& hazards = scenario.hazards(stop.inventory);
    const auto first = static_cast<Tick>(stop.arrival - stop.travel) - margin;
    const auto last = static_cast<Tick>(std::ceil(stop.arrival)) + margin;
    hazards.map(Hazard::Presence)
        .forEachGuardAt(lattice.grid().nearest(lattice.place(node)),
                        [&](GuardIndex guard, std::span<const Interval> unsafe) {
                            if (overlaps(unsafe, first, last) && std::ranges::find(guards, guard) == guards.end())
                                guards.push_back(guard);
                        });
}

/// Tests whole sets of guards at once, since on a large level most are far from any way.
class IdlenessTest {
public:
    IdlenessTest(const PlanAtMargin& widest, const PlanAtMargin& quickest, LeewaySearch& search)
        : m_widest(widest), m_quickest(quickest), m_search(search)
    {
    }

    void addIdle(std::span<const GuardIndex> guards, std::vector<GuardIndex>& idle, const Progress& progress)
    {
        progress.report(0);
        std::vector<GuardIndex> together = idle;
        together.insert(together.end(), guards.begin(), guards.end());
        if (guards.empty() || !isEasierWithout(together)) {
            idle = std::move(together);
        } else if (guards.size() > 1) {
            addIdle(guards.first(guards.size() / 2), idle, progress.part(0, 0.5));
            addIdle(guards.subspan(guards.size() / 2), idle, progress.part(0.5, 1));
        }
    }

private:
    bool isEasierWithout(std::span<const GuardIndex> guards)
    {
        constexpr double noticeableSeconds = 0.25;
        Solver& solver = m_search.solver();
        Scenario scenario = solver.scenario().without(guards);
        const auto hasWay = [&](const SearchRules& rules) {
            IntervalSearch search(scenario, rules);
            return solver.plan(search).has_value();
        };
        const auto isQuicker = [&](const PlanAtMargin& known) {
            SearchRules rules = m_search.rulesAt(known.margin);
            rules.horizon =
                static_cast<Tick>(known.plan.ticks()) - std::max<Tick>(1, solver.stage().toTicks(noticeableSeconds));
            return hasWay(rules);
        };
        return isQuicker(m_quickest) || isQuicker(m_widest) ||
               (m_widest.margin < mostMarginSteps && hasWay(m_search.rulesAt(m_widest.margin + 1)));
    }

    const PlanAtMargin& m_widest;
    const PlanAtMargin& m_quickest;
    LeewaySearch& m_search;
};

} // namespace

/// With one more step of margin, a search still gets to some of the way's stops. The bottleneck follows the last.
std::optional<Bottleneck> bottleneckOf(const WayAtMargin& best, LeewaySearch& search)
{
    if (best.margin == mostMarginSteps)
        return std::nullopt;
    Solver& solver = search.solver();
    const SearchRules wider = search.rulesAt(best.margin + 1);
    Scenario& scenario = solver.scenarioOf(best.plan);
    std::optional<IntervalSearch> lured;
    if (best.plan.lured)
        lured.emplace(scenario, wider).run(solver.progress());
    IntervalSearch& failed = lured ? *lured : search.failedSearch(best.margin + 1);

    const std::vector<Plan::Stop>& stops = best.plan.stops;
    std::size_t blocked = stops.size() - 1;
    while (blocked > 0 && !failed.reachedWindowOf(stops[blocked - 1]))
        --blocked;
    Bottleneck bottleneck{solver.lattice().place(stops[blocked].node),
                          std::min(stops[blocked].arrival, static_cast<double>(best.way.ticks())) /
                              solver.stage().level().tickRate};

    // Who closes the window there, and then who held the player back at its last wait.
    const Tick margin = 2 * wider.margin - search.rulesAt(best.margin).margin + 1;
    addGuardsAt(stops[blocked], stops[blocked].node, margin, scenario, bottleneck.guards);
    for (std::size_t index = blocked; index > 0; --index) {
        const Plan::Stop& stop = stops[index];
        if (index == blocked)
            addGuardsAt(stop, stops[index - 1].node, margin, scenario, bottleneck.guards);
        if (stop.arrival - stop.travel > stops[index - 1].arrival + 0.01) {
            addGuardsAt(stop, stop.node, margin, scenario, bottleneck.guards);
            if (!bottleneck.guards.empty())
                break;
        }
    }
    return bottleneck;
}

/// It goes by ground and not by near misses, since of equally early plans the one that a search gives is arbitrary.
std::vector<GuardIndex> idleGuards(std::span<const WayAtMargin> ways, const PlanAtMargin& quickest,
                                   LeewaySearch& search, const Progress& progress)
{
    Solver& solver = search.solver();
    std::set<GuardIndex> hindering;
    for (const WayAtMargin& way : ways) {
        const std::vector<double> lengths = lengthsWatched(way.way, solver);
        for (GuardIndex guard = 0; guard < lengths.size(); ++guard) {
            if (lengths[guard] > 0)
                hindering.insert(guard);
        }
    }
    std::vector<GuardIndex> others;
    for (GuardIndex guard = 0; guard < solver.hazards().tracks().size(); ++guard) {
        if (!hindering.contains(guard))
            others.push_back(guard);
    }
    std::vector<GuardIndex> idle;
    IdlenessTest(ways.front(), quickest, search).addIdle(others, idle, progress);
    return idle;
}

} // namespace patrol
