#include "core/design/cycle_model.h"

#include "core/analysis/rating/rating.h"

namespace patrol {

CycleModel::CycleModel(const FloorGraph& graph, std::span<const Candidate> existing)
    : m_graph(graph), m_ground(graph.size())
{
    for (const Candidate& guard : existing)
        add({&guard});
    m_existing = m_ground;
    m_existingSeenNodes = m_seenNodes;
}

void CycleModel::add(const Placement& placement)
{
    for (const NodeDanger& danger : placement.candidate->dangers) {
        Ground& ground = m_ground[danger.node];
        if (danger.seen.any())
            ++(ground.seen.any() ? m_seenAgain : m_seenNodes);
        ground.seen |= danger.seen.delayed(placement.phase);
        ground.heard |= danger.heard.delayed(placement.phase);
    }
    for (const FloorGraph::Node node : placement.candidate->trodden)
        m_clashes += std::exchange(m_ground[node].isTrodden, true) ? 1 : 0;
}

void CycleModel::setLayout(const PatrolLayout& layout)
{
    m_ground = m_existing;
    m_seenNodes = m_existingSeenNodes;
    m_seenAgain = 0;
    m_clashes = 0;
    for (const Placement& placement : layout)
        add(placement);
}

bool CycleModel::hasWay(int widening)
{
    m_flood.assign(m_graph.size(), {});
    const auto floodAt = [&](FloorGraph::Node node) -> Flood& {
        Flood& flood = m_flood[node];
        if (!std::exchange(flood.isMet, true)) {
            flood.safe = ~m_ground[node].seen.prolonged(widening);
            flood.quiet = ~m_ground[node].heard.prolonged(widening);
        }
        return flood;
    };
    const auto isDone = [&] {
        return std::ranges::all_of(m_graph.objectives,
                                   [&](FloorGraph::Node node) { return m_flood[node].reached.any(); });
    };

    floodAt(m_graph.start).reached = floodAt(m_graph.start).safe;
    m_queue = {m_graph.start};
    for (std::size_t next = 0; next < m_queue.size() && !isDone(); ++next) {
        const FloorGraph::Node node = m_queue[next];
        m_flood[node].isQueued = false;
        const CycleMask creeping = m_flood[node].reached;
        const CycleMask running = creeping & m_flood[node].quiet;
        for (const FloorGraph::Move& move : m_graph.movesFrom(node)) {
            Flood& there = floodAt(move.to);
            if (there.reached == there.safe)
                continue;
            const CycleMask arrivals =
                ((running.delayed(move.running) & there.quiet) | creeping.delayed(move.creeping)) & there.safe;
            if (!(arrivals & ~there.reached).any())
                continue;
            there.reached |= arrivals.waitingIn(there.safe);
            if (!std::exchange(there.isQueued, true))
                m_queue.push_back(move.to);
        }
    }
    return isDone();
}

int CycleModel::widestWay(int guess)
{
    const auto most = static_cast<int>(std::lround(greatestLeeway / secondsPerWidening));
    int found = -1;
    int failed = most + 1;
    int next = std::clamp(guess, 0, most);
    for (int stride = 1; failed - found > 1; stride *= 3) {
        (hasWay(next) ? found : failed) = next;
        next = failed > most ? std::min(found + stride, most)
               : found < 0   ? std::max(failed - stride, 0)
                             : (found + failed) / 2;
    }
    return found;
}

double CycleModel::leastExposure(int widening, std::vector<FloorGraph::Node>& way) const
{
    constexpr float priceOfWalking = 0.01F;
    std::vector<float> prices(m_graph.size(), priceOfWalking);
    for (FloorGraph::Node node = 0; node < m_graph.size(); ++node) {
        if (m_ground[node].seen.any()) {
            const float share = static_cast<float>(m_ground[node].seen.prolonged(widening).count()) / cycleSlots;
            prices[node] += share * (1 + share) / 2;
        }
    }
    std::vector<FloorGraph::Node> before;
    const std::vector<float> costs = m_graph.costsFrom(m_graph.start, prices, &before);
    double exposure = priceOfWalking * m_graph.grid.cell;
    way.clear();
    for (const FloorGraph::Node objective : m_graph.objectives) {
        exposure += costs[objective];
        for (FloorGraph::Node node = objective; node != FloorGraph::noNode; node = before[node])
            way.push_back(node);
    }
    return exposure;
}

} // namespace patrol
