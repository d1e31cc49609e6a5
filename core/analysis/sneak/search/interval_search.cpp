#include "core/analysis/sneak/search/interval_search.h"

#include "core/analysis/scope.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace patrol {

namespace {

constexpr std::size_t mostStates = std::size_t{1} << OpenList::stateBits;
constexpr std::int32_t never = std::numeric_limits<std::int32_t>::max();

} // namespace

IntervalSearch::IntervalSearch(Scenario& scenario, const SearchRules& rules)
    : m_scenario(scenario), m_lattice(scenario.lattice()), m_items(scenario.items()), m_rules(rules),
      m_richest(m_items.empty() ? 0 : m_lattice.size()), m_open(static_cast<double>(rules.horizon))
{
    const Level& level = scenario.stage().level();
    if (const PlayerMotion motion(*level.player, level.tickRate); motion.stride > 0)
        m_ticksPerUnit = 1 / motion.stride;
    for (const Lure& lure : scenario.lures())
        m_luredItems |= lure.item;
    m_states.reserve(std::min(6 * std::size_t{m_lattice.size()}, mostStates));
}

std::optional<Plan> IntervalSearch::run(const Progress& progress)
{
    Layer& first = layerOf({});
    meet(first, m_lattice.start());
    if (const Node& start = first.nodes[m_lattice.start()]; start.opens == 0 && !takeAtStart(start.current))
        arrive(first, start.current, noState, {});

    Layer* layer = &first;
    for (StateIndex index = 0; m_open.pop(index);) {
        progress.throwIfCancelled();
        if (m_states[index].layer != layer->index)
            layer = &m_layers[m_states[index].layer];
        if (!settle(*layer, index) || (!m_items.empty() && takeOnArrival(index)))
            continue;
        const State& state = m_states[index];
        if (layer->mayEscape && m_lattice.isGoal(state.node) && state.closes >= std::max(1.0, state.arrival))
            return planUpTo(index);
        if (m_ticksPerUnit == 0 || state.arrival > layer->endsBy)
            continue;
        if (state.timed) {
            leaveTimer(index);
            expandAmongItems(index);
        } else if (layer->avoided != 0 && (m_items.near(state.node) & layer->avoided) != 0) {
            expandAmongItems(index);
        } else {
            expand(*layer, index);
        }
    }
    return std::nullopt;
}

/// Returns whether the search should go on from the state.
inline bool IntervalSearch::settle(Layer& layer, StateIndex index)
{
    State& state = m_states[index];
    if (state.settled || (state.timed && isOutdone(m_timers[index].window, state.arrival, m_timers[index], index)))
        return false;
    state.settled = true;
    m_lastSafeTick = std::max<Tick>(m_lastSafeTick, state.closes);
    m_metHorizon = m_metHorizon || state.closes == m_rules.horizon;
    if (state.timed) {
        m_states[m_timers[index].window].settled = true;
        return true;
    }
    if (Node& node = layer.nodes[state.node]; index >= node.current)
        makeCurrent(node, index + 1);
    return m_richest.empty() || !isCoveredByRicherLayer(state);
}

IntervalSearch::Layer& IntervalSearch::layerOf(Inventory inventory)
{
    if (const auto known = m_layerOf.find(inventory); known != m_layerOf.end())
        return *known->second;
    checkBudget();
    const ItemSet available = m_items.available(inventory);
    Layer layer{.index = static_cast<std::uint16_t>(m_layers.size()),
                .inventory = inventory,
                .hazards = &m_scenario.hazards(inventory),
                .targets = m_scenario.distances().targetsWith(inventory.taken),
                .takenOnArrival = available & ~m_items.deliberate(),
                .avoided = available & m_items.deliberate(),
                .mayEscape = includes(inventory.taken, m_items.required() | m_luredItems),
                .timerTicks = inventory.running != 0 ? timerTicksOf(inventory.running) : 0,
                .nodes = std::vector<Node>(m_lattice.size())};
    for (const Lure& lure : m_scenario.lures()) {
        if (!includes(inventory.taken, lure.item))
            layer.endsBy = std::min(layer.endsBy, static_cast<double>(lure.noise.tick));
    }
    Layer& added = *(m_layerOf[inventory] = &m_layers.emplace_back(std::move(layer)));
    for (ItemSet item = 1; inventory.running == 0 && item <= m_items.all(); item <<= 1U) {
        const auto other = m_layerOf.find({inventory.taken ^ item});
        if (other == m_layerOf.end())
            continue;
        if (includes(inventory.taken, item))
            other->second->richer.push_back(&added);
        else
            added.richer.push_back(other->second);
    }
    return added;
}

void IntervalSearch::checkBudget() const
{
    if (m_states.size() > mostStates || m_layerOf.size() * m_lattice.size() > mostStates ||
        m_layerOf.size() > std::numeric_limits<std::uint16_t>::max())
        throw OverBudget();
}

std::ranges::iota_view<IntervalSearch::StateIndex, IntervalSearch::StateIndex> IntervalSearch::windowsOf(Layer& layer,
                                                                                                         CellIndex node)
{
    if (layer.nodes[node].current == noState)
        meet(layer, node);
    return std::views::iota(layer.nodes[node].first, layer.nodes[node].end);
}

std::span<const IntervalSearch::State> IntervalSearch::knownWindowsOf(const Layer& layer, CellIndex node) const
{
    return std::span(m_states).subspan(layer.nodes[node].first, layer.nodes[node].end - layer.nodes[node].first);
}

void IntervalSearch::meet(Layer& layer, CellIndex node)
{
    const auto first = static_cast<StateIndex>(m_states.size());
    if (!m_rules.closed || !(*m_rules.closed)[node]) {
        Tick opens = 0;
        const auto add = [&](Tick closes) {
            if (closes >= opens)
                m_states.push_back({.opens = static_cast<std::int32_t>(opens),
                                    .closes = static_cast<std::int32_t>(closes),
                                    .node = node,
                                    .layer = layer.index});
        };
        for (const Interval unsafe : layer.hazards->at(Hazard::Presence, node)) {
            add(std::min(unsafe.first - m_rules.margin - 1, m_rules.horizon));
            opens = unsafe.last + m_rules.margin + 1;
        }
        add(m_rules.horizon);
    }
    checkBudget();
    layer.nodes[node].first = first;
    layer.nodes[node].end = static_cast<StateIndex>(m_states.size());
    makeCurrent(layer.nodes[node], first);
}

void IntervalSearch::makeCurrent(Node& node, StateIndex state) const
{
    node.current = state;
    node.opens = state < node.end ? m_states[state].opens : never;
    node.arrival = state < node.end ? m_states[state].arrival : 0;
    node.nextOpens = state + 1 < node.end ? m_states[state + 1].opens : never;
}

void IntervalSearch::expand(Layer& layer, StateIndex from)
{
    const CellIndex node = m_states[from].node;
    const double now = m_states[from].arrival;
    const double mustBeGoneBy = m_states[from].closes;
    const double mayRunFrom = m_rules.careful ? now : quietFrom(layer, node, now, 0);

    // Few moves gain anything, and which do is hard to predict, so they are picked out without branching.
    struct Neighbour {
        CellIndex node;
        double run;
    };
    std::array<Neighbour, Lattice::gridMoves> promising;
    std::size_t count = 0;
    const Node* const nodes = layer.nodes.data();
    const double ticksPerUnit = m_ticksPerUnit;
    m_lattice.forEachGridMove(node, [&](CellIndex next, double length) {
        const Node& there = nodes[next];
        const double run = length * ticksPerUnit;
        const double earliest = std::max<double>(now, there.opens);
        const double soonest =
            std::min(earliest + run * (1 / PlayerMotion::creepShare), std::max(earliest, mayRunFrom) + run);
        promising[count] = {next, run};
        count += static_cast<unsigned>(soonest <= std::min(mustBeGoneBy, there.arrival - sameTime)) |
                 static_cast<unsigned>(there.nextOpens + run <= mustBeGoneBy);
    });
    for (const auto& [next, run] : std::span(promising).first(count))
        tryMove(layer, from, next, run);
    m_lattice.forEachLink(node,
                          [&](CellIndex next, double length) { tryMove(layer, from, next, length * ticksPerUnit); });
}

void IntervalSearch::tryMove(Layer& layer, StateIndex from, CellIndex next, double run)
{
    if (layer.nodes[next].current == noState)
        meet(layer, next);
    const State& here = m_states[from];
    const double mustBeGoneBy = here.closes;
    Node& node = layer.nodes[next];
    for (StateIndex index = node.current; index < node.end; ++index) {
        const State& there = m_states[index];
        const double earliest = std::max<double>(here.arrival, there.opens);
        if (earliest + run > mustBeGoneBy)
            break;
        if (there.closes < earliest + run || there.arrival <= earliest + run + sameTime)
            continue;
        const double deadline = std::min<double>(mustBeGoneBy, there.closes);
        const auto move = m_rules.careful ? carefulMove(from, next, earliest, deadline, run)
                                          : quickMove(layer, here.node, next, earliest, run);
        if (move && move->departure + move->travel <= std::min(deadline, there.arrival - sameTime))
            arrive(layer, index, from, *move);
    }
}

/// Creeps, unless a run that waits for both ends to fall quiet gets there sooner, or the floor is noisy.
IntervalSearch::Move IntervalSearch::quickMove(Layer& layer, CellIndex from, CellIndex to, double departure, double run)
{
    const Move creep{departure, run / PlayerMotion::creepShare};
    const bool noisy = layer.hazards->isNoisy(from) || layer.hazards->isNoisy(to);
    while (noisy || departure + run < creep.departure + creep.travel) {
        const double quiet = std::max(quietFrom(layer, from, departure, run), quietFrom(layer, to, departure, run));
        if (quiet == departure)
            return {departure, run};
        departure = quiet;
    }
    return creep;
}

void IntervalSearch::findNextNoise(Layer& layer, CellIndex node, double time) const
{
    Node& known = layer.nodes[node];
    const auto margin = static_cast<std::int32_t>(m_rules.margin);
    known.quietSince = 0;
    known.heardFrom = known.heardUntil = never;
    for (const Interval heard : layer.hazards->at(Hazard::Noise, node)) {
        if (heard.last + margin > time) {
            known.heardFrom = heard.first - margin;
            known.heardUntil = heard.last + margin;
            return;
        }
        known.quietSince = heard.last + margin;
    }
}

double IntervalSearch::estimateOf(const Layer& layer, CellIndex node, double arrival) const
{
    const double remaining = MissionDistances::remaining(layer.targets, node);
    return arrival + (std::isfinite(remaining) ? remaining * m_ticksPerUnit : 0);
}

bool IntervalSearch::isBeyondHorizon(double estimate)
{
    const bool beyond = !m_rules.exhaustive && estimate > static_cast<double>(m_rules.horizon);
    m_metHorizon = m_metHorizon || beyond;
    return beyond;
}

void IntervalSearch::arrive(Layer& layer, StateIndex index, StateIndex parent, Move move)
{
    State& state = m_states[index];
    const double arrival = move.departure + move.travel;
    const double estimate = estimateOf(layer, state.node, arrival);
    if (isBeyondHorizon(estimate))
        return;
    state.arrival = arrival;
    state.travel = static_cast<float>(move.travel);
    state.parent = parent;
    if (Node& node = layer.nodes[state.node]; node.current == index)
        node.arrival = arrival;
    m_open.push(estimate, index);
}

/// Each move on a timer is put off until just before the next, so that the waiting is done before the switch is taken.
Plan IntervalSearch::planUpTo(StateIndex last)
{
    Plan plan;
    std::vector<StateIndex> states;
    double nextDeparture = m_states[last].arrival;
    for (StateIndex index = last; index != noState; index = m_states[index].parent) {
        const State& state = m_states[index];
        const double arrival = state.timed
                                   ? std::max(state.arrival, std::min(nextDeparture, m_timers[index].latestArrival))
                                   : state.arrival;
        plan.stops.push_back({state.node, arrival, state.travel, m_layers[state.layer].inventory});
        states.push_back(index);
        nextDeparture = arrival - state.travel;
    }
    std::ranges::reverse(plan.stops);
    std::ranges::reverse(states);
    if (!m_rules.careful)
        cutOutPacing(plan, states);
    return plan;
}

IntervalSearch::Furthest IntervalSearch::furthest() const
{
    const auto rank = [](const Furthest& point) {
        return std::pair(point.remaining, -std::popcount(point.inventory.taken));
    };
    Furthest best{{}, m_lattice.start(), std::numeric_limits<double>::infinity()};
    for (const State& state : m_states) {
        if (!state.settled)
            continue;
        const Layer& layer = m_layers[state.layer];
        const Furthest point{layer.inventory, state.node, MissionDistances::remaining(layer.targets, state.node)};
        if (rank(point) < rank(best))
            best = point;
    }
    return best;
}

std::vector<bool> IntervalSearch::reached(ItemSet taken) const
{
    std::vector<bool> reached(m_lattice.size());
    reached[m_lattice.start()] = taken == 0;
    for (const State& state : m_states) {
        if (state.settled && (taken == 0 || includes(m_layers[state.layer].inventory.taken, taken)))
            reached[state.node] = true;
    }
    return reached;
}

bool IntervalSearch::reachedWindowOf(const Plan::Stop& stop)
{
    return std::ranges::any_of(m_layers, [&](const Layer& layer) {
        if (!includes(layer.inventory.taken, stop.inventory.taken))
            return false;
        const std::span<const Interval> unsafe = layer.hazards->at(Hazard::Presence, stop.node);
        const auto intervalsBefore = [&](double moment) {
            return std::ranges::partition_point(unsafe, [&](Interval interval) { return interval.last < moment; });
        };
        return std::ranges::any_of(knownWindowsOf(layer, stop.node), [&](const State& window) {
            return window.settled && intervalsBefore(window.opens) == intervalsBefore(stop.arrival);
        });
    });
}

} // namespace patrol
