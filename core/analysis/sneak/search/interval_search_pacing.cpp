#include "core/analysis/sneak/search/interval_search.h"

#include <algorithm>
#include <limits>
#include <queue>

// The earliest way may follow a guard up and down, lap after lap, only to be first at a place where it must then wait.
// Among the ways that are as early, this finds a short one.
namespace patrol {

namespace {

/// Whether the way comes back to somewhere that it has been, after a walk.
bool pacesAbout(std::span<const Plan::Stop> stops, const Lattice& lattice)
{
    constexpr std::size_t stride = 4;
    constexpr std::size_t leastWalk = 8 * stride;
    const double near = 1.5 * stride * lattice.grid().cell;
    for (std::size_t later = leastWalk; later < stops.size(); later += stride) {
        for (std::size_t earlier = 0; earlier + leastWalk <= later; earlier += stride) {
            const Segment gap{lattice.place(stops[earlier].node), lattice.place(stops[later].node)};
            if (distanceSquared(gap.from, gap.to) < near * near && lattice.isClear(gap.from, gap.to))
                return true;
        }
    }
    return false;
}

} // namespace

/// `states` are those of the plan's stops. Stretches on a timer stay as they are.
void IntervalSearch::cutOutPacing(Plan& plan, std::span<const StateIndex> states)
{
    std::vector<Plan::Stop> stops;
    for (std::size_t first = 0, end = 1; first < states.size(); first = end++) {
        const State& start = m_states[states[first]];
        while (end < states.size() && !start.timed && !m_states[states[end]].timed &&
               m_states[states[end]].layer == start.layer)
            ++end;
        const std::span<const Plan::Stop> stretch = std::span(plan.stops).subspan(first, end - first);
        std::vector<Plan::Stop> direct{stretch.front()};
        if (pacesAbout(stretch, m_lattice) && walkEarly(shortestBetween(states[first], states[end - 1]), direct))
            stops.insert(stops.end(), direct.begin(), direct.end());
        else
            stops.insert(stops.end(), stretch.begin(), stretch.end());
    }
    plan.stops = std::move(stops);
}

/// A* by distance, backward over the states that were reached. Each carries the latest time at which the player can be
/// there and still arrive as planned, and is kept only if the player can be there by then.
std::vector<IntervalSearch::StateIndex> IntervalSearch::shortestBetween(StateIndex first, StateIndex last)
{
    struct Label {
        double walked = std::numeric_limits<double>::infinity();
        double latest = 0;
        StateIndex next = noState;
        bool settled = false;
    };
    constexpr double rounding = 1e-4; // A move's time is kept as a float.

    Layer& layer = m_layers[m_states[first].layer];
    const Vec2 origin = m_lattice.place(m_states[first].node);
    std::vector<Label> labels(m_states.size());
    using Entry = std::pair<double, StateIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    labels[last] = {0, m_states[last].arrival + rounding};
    for (open.emplace(0, last); !open.empty() && open.top().second != first;) {
        const StateIndex index = open.top().second;
        open.pop();
        if (std::exchange(labels[index].settled, true))
            continue;
        const State& here = m_states[index];
        m_lattice.forEachNeighbour(here.node, [&](CellIndex node, double length) {
            const bool takesItem =
                !m_items.empty() && (m_items.near(node) & (layer.takenOnArrival | layer.avoided)) != 0;
            const double walked = labels[index].walked + length;
            for (StateIndex before = layer.nodes[node].first; before < layer.nodes[node].end; ++before) {
                const State& there = m_states[before];
                const double arrival = std::min<double>(labels[index].latest, there.closes);
                const double earliest = std::max<double>(there.arrival, here.opens);
                const double run = length * m_ticksPerUnit;
                if (!there.settled || earliest + run > arrival || labels[before].settled ||
                    labels[before].walked <= walked || (takesItem && before != first))
                    continue;
                for (const double departure : {arrival - run, arrival - run / PlayerMotion::creepShare, earliest}) {
                    if (departure < earliest)
                        continue;
                    if (const Move move = quickMove(layer, node, here.node, departure, run);
                        move.departure + move.travel <= arrival + 1e-9) {
                        labels[before] = {walked, departure, index};
                        open.emplace(walked + distance(origin, m_lattice.place(node)), before);
                        break;
                    }
                }
            }
        });
    }

    std::vector<StateIndex> states;
    for (StateIndex index = open.empty() ? noState : first; index != noState; index = labels[index].next)
        states.push_back(index);
    return states;
}

/// Adds a stop for each state after the first, each as early as may be. False if that does not get to the last in time.
bool IntervalSearch::walkEarly(std::span<const StateIndex> states, std::vector<Plan::Stop>& stops)
{
    for (std::size_t index = 1; index < states.size(); ++index) {
        const State& from = m_states[states[index - 1]];
        const State& to = m_states[states[index]];
        const double run = distance(m_lattice.place(from.node), m_lattice.place(to.node)) * m_ticksPerUnit;
        const Move move =
            quickMove(m_layers[from.layer], from.node, to.node, std::max<double>(stops.back().arrival, to.opens), run);
        stops.push_back({to.node, move.departure + move.travel, move.travel, stops.back().inventory});
        if (stops.back().arrival > std::min(from.closes, to.closes) + 1e-6)
            return false;
    }
    return !states.empty() && stops.back().arrival <= m_states[states.back()].arrival + 1e-3;
}

} // namespace patrol
