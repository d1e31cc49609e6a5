#include "core/design/annealing.h"

#include <cmath>

namespace patrol {
namespace {

// The weights of a layout's cost.
constexpr double perLeewayRatio = 5;
constexpr double perExposureRatio = 1.2;
constexpr double perMerit = 1.4;
constexpr double perClash = 0.12;
constexpr double perShareSeen = 2;
constexpr double perShareSeenTwice = 0.8;
constexpr double perShareMissing = 30;

constexpr double hottest = 0.6;
constexpr double coolest = 0.03;

int lapSlotsOf(const Candidate& candidate)
{
    return static_cast<int>(std::lround(candidate.plan.lap / slotSeconds));
}

bool sees(const Candidate& candidate, FloorGraph::Node node)
{
    const auto found = std::ranges::lower_bound(candidate.dangers, node, {}, &NodeDanger::node);
    return found != candidate.dangers.end() && found->node == node && found->seen.any();
}

template <typename List>
auto& pickFrom(List& list, Random& random)
{
    return list[static_cast<std::size_t>(random.integer(0, static_cast<int>(list.size()) - 1))];
}

} // namespace

LayoutSearch::LayoutSearch(const FloorGraph& graph, const PatrolPool& pool, Random random)
    : m_graph(graph), m_pool(pool), m_random(random), m_model(graph, pool.existing)
{
}

Placement LayoutSearch::withAnyPhase(const Candidate& candidate)
{
    return {&candidate, m_random.integer(0, lapSlotsOf(candidate) - 1)};
}

Placement LayoutSearch::anyOf(std::span<const Candidate> candidates)
{
    return withAnyPhase(pickFrom(candidates, m_random));
}

PatrolLayout LayoutSearch::randomLayout(std::size_t walkers, std::size_t cameras)
{
    PatrolLayout layout;
    for (std::size_t index = 0; index < walkers + cameras; ++index)
        layout.push_back(anyOf(index < walkers ? m_pool.walkers : m_pool.cameras));
    return layout;
}

/// Nothing if it costs more than `mostCost`. The terms come in order of the time that they take.
std::optional<LayoutSearch::State> LayoutSearch::judge(PatrolLayout layout, const LayoutAim& aim, int guess,
                                                       double mostCost)
{
    m_model.setLayout(layout);
    State state{{.layout = std::move(layout), .leeway = aim.leeway, .seen = m_model.seen()}};
    for (const Placement& placement : state.layout)
        state.cost -= aim.tidiness * perMerit * placement.candidate->plan.merit;
    state.cost += aim.tidiness * (perClash * m_model.clashes() + perShareSeenTwice * m_model.seenTwice() -
                                  perShareSeen * state.seen) +
                  perShareMissing * std::max(0.0, aim.seen - state.seen);
    if (!m_graph.objectives.empty()) {
        const int aimed = static_cast<int>(std::lround(aim.leeway / CycleModel::secondsPerWidening));
        state.cost -= perExposureRatio * std::log(m_model.leastExposure(aimed, state.way));
        if (state.cost > mostCost)
            return std::nullopt;

        // Ratios of leeways, which the offset keeps finite near none.
        constexpr double offset = 0.4;
        const double leastLeeway = (aim.leeway + offset) / std::exp((mostCost - state.cost) / perLeewayRatio) - offset;
        const double mostLeeway = (aim.leeway + offset) * std::exp((mostCost - state.cost) / perLeewayRatio) - offset;
        const auto hasWayAt = [&](double leeway) {
            return m_model.hasWay(static_cast<int>(leeway / CycleModel::secondsPerWidening));
        };
        if ((leastLeeway > 0 && !hasWayAt(leastLeeway)) ||
            (mostLeeway < 9 && hasWayAt(mostLeeway + CycleModel::secondsPerWidening)))
            return std::nullopt;
        state.widening = m_model.widestWay(guess);
        state.leeway = state.widening < 0 ? -0.25 : state.widening * CycleModel::secondsPerWidening;
        state.cost += perLeewayRatio * std::abs(std::log((state.leeway + offset) / (aim.leeway + offset)));
    }
    return state.cost <= mostCost ? std::optional(std::move(state)) : std::nullopt;
}

PatrolLayout LayoutSearch::neighbourOf(const State& state)
{
    PatrolLayout layout = state.layout;
    Placement& placement = pickFrom(layout, m_random);
    const Candidate& old = *placement.candidate;
    const int kind = m_random.integer(0, 9);
    if (kind == 0) {
        placement.phase = (placement.phase + lapSlotsOf(old) + m_random.integer(-4, 4)) % lapSlotsOf(old);
    } else if (kind <= 2) {
        placement = withAnyPhase(old);
    } else {
        // Another that watches much the same ground, or the way that is now least watched.
        const bool staysNear = (kind <= 5 || state.way.empty()) && !old.trodden.empty();
        const std::vector<FloorGraph::Node>& wanted = staysNear ? old.trodden : state.way;
        const FloorGraph::Node node = kind == 9 || wanted.empty() ? FloorGraph::noNode : pickFrom(wanted, m_random);
        constexpr int mostDraws = 60;
        for (int draw = 0; draw < mostDraws; ++draw) {
            placement = anyOf(old.plan.route ? m_pool.walkers : m_pool.cameras);
            if (node == FloorGraph::noNode || sees(*placement.candidate, node))
                break;
        }
    }
    return layout;
}

ScoredLayout LayoutSearch::anneal(PatrolLayout layout, const LayoutAim& aim, int steps, double heat,
                                  const Progress& progress)
{
    State current = *judge(std::move(layout), aim, 0, std::numeric_limits<double>::infinity());
    ScoredLayout best = current;
    const double first = std::max(hottest * heat, coolest);
    for (int step = 0; step < steps && !current.layout.empty(); ++step) {
        progress.throwIfCancelled();
        const double temperature = first * std::pow(coolest / first, static_cast<double>(step) / steps);
        // Drawing the threshold first lets most neighbours be turned down without a flood.
        const double mostCost = current.cost - temperature * std::log(m_random.between(1e-9, 1));
        if (auto next = judge(neighbourOf(current), aim, current.widening, mostCost))
            current = std::move(*next);
        if (current.cost < best.cost)
            best = current;
    }
    return best;
}

} // namespace patrol
