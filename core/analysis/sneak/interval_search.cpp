#include "core/analysis/sneak/interval_search.h"

#include "core/analysis/scope.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

constexpr std::size_t mostStates = std::size_t{1} << OpenList::stateBits;
constexpr std::int32_t never = std::numeric_limits<std::int32_t>::max();
/// In ticks. Two ways that differ by less differ by rounding alone.
constexpr double sameTime = 1e-7;

} // namespace

std::vector<Vec2> Plan::places(const Lattice& lattice) const
{
    std::vector<Vec2> places(static_cast<std::size_t>(std::max(1.0, std::ceil(ticks()))) + 1);
    std::size_t next = 0;
    for (std::size_t tick = 0; tick < places.size(); ++tick) {
        const auto time = static_cast<double>(tick);
        while (next < stops.size() && stops[next].arrival <= time)
            ++next;
        places[tick] = lattice.place(stops[next - 1].node);
        if (next < stops.size() && stops[next].arrival - time < stops[next].travel)
            places[tick] =
                lerp(lattice.place(stops[next].node), places[tick], (stops[next].arrival - time) / stops[next].travel);
    }
    return places;
}

IntervalSearch::IntervalSearch(const Lattice& lattice, Hazards& hazards, const PlayerMotion& motion,
                               const SearchRules& rules)
    : m_lattice(lattice), m_hazards(hazards), m_ticksPerUnit(motion.stride > 0 ? 1 / motion.stride : 0), m_rules(rules),
      m_nodes(lattice.size()), m_open(static_cast<double>(rules.horizon))
{
    m_states.reserve(std::min(6 * std::size_t{lattice.size()}, mostStates));
}

std::optional<Plan> IntervalSearch::run(const Progress& progress)
{
    meet(m_lattice.start());
    if (const Node& start = m_nodes[m_lattice.start()]; start.opens == 0)
        arrive(start.current, noState, {});

    for (StateIndex index = 0; m_open.pop(index);) {
        progress.throwIfCancelled();
        State& state = m_states[index];
        if (std::exchange(state.settled, true))
            continue;
        if (Node& node = m_nodes[state.node]; index >= node.current)
            makeCurrent(node, index + 1);
        m_lastSafeTick = std::max<Tick>(m_lastSafeTick, state.closes);
        m_metHorizon = m_metHorizon || state.closes == m_rules.horizon;
        if (m_lattice.isGoal(state.node) && state.closes >= std::max(1.0, state.arrival))
            return planUpTo(index);
        if (m_ticksPerUnit > 0)
            expand(index);
    }
    return std::nullopt;
}

void IntervalSearch::meet(CellIndex node)
{
    const auto first = static_cast<StateIndex>(m_states.size());
    if (!m_rules.closed || !(*m_rules.closed)[node]) {
        Tick opens = 0;
        const auto add = [&](Tick closes) {
            if (closes >= opens)
                m_states.push_back({.opens = static_cast<std::int32_t>(opens),
                                    .closes = static_cast<std::int32_t>(closes),
                                    .node = node});
        };
        for (const Interval unsafe : m_hazards.at(Hazard::Presence, node)) {
            add(std::min(unsafe.first - m_rules.margin - 1, m_rules.horizon));
            opens = unsafe.last + m_rules.margin + 1;
        }
        add(m_rules.horizon);
    }
    if (m_states.size() > mostStates)
        throw OverBudget();
    m_nodes[node].end = static_cast<StateIndex>(m_states.size());
    makeCurrent(m_nodes[node], first);
}

void IntervalSearch::makeCurrent(Node& node, StateIndex state) const
{
    node.current = state;
    node.opens = state < node.end ? m_states[state].opens : never;
    node.arrival = state < node.end ? m_states[state].arrival : 0;
    node.nextOpens = state + 1 < node.end ? m_states[state + 1].opens : never;
}

void IntervalSearch::expand(StateIndex from)
{
    const CellIndex node = m_states[from].node;
    const double now = m_states[from].arrival;
    const double mustBeGoneBy = m_states[from].closes;
    const double mayRunFrom = m_rules.careful ? now : quietFrom(node, now, 0);

    // Few moves gain anything, and which do is hard to predict, so they are picked out without branching.
    std::size_t count = 0;
    m_lattice.forEachNeighbour(node, [&](CellIndex next, double length) {
        const Node& there = m_nodes[next];
        const double run = length * m_ticksPerUnit;
        const double earliest = std::max<double>(now, there.opens);
        const double soonest =
            std::min(earliest + run * (1 / PlayerMotion::creepShare), std::max(earliest, mayRunFrom) + run);
        if (count == m_promising.size())
            m_promising.emplace_back();
        m_promising[count] = {next, run};
        count += static_cast<unsigned>(soonest <= std::min(mustBeGoneBy, there.arrival - sameTime)) |
                 static_cast<unsigned>(there.nextOpens + run <= mustBeGoneBy);
    });
    for (const auto& [next, run] : std::span(m_promising).first(count))
        tryMove(from, next, run);
}

void IntervalSearch::tryMove(StateIndex from, CellIndex next, double run)
{
    if (m_nodes[next].current == noState)
        meet(next);
    const State& here = m_states[from];
    const double mustBeGoneBy = here.closes;
    Node& node = m_nodes[next];
    for (StateIndex index = node.current; index < node.end; ++index) {
        const State& there = m_states[index];
        const double earliest = std::max<double>(here.arrival, there.opens);
        if (earliest + run > mustBeGoneBy)
            break;
        if (there.closes < earliest + run || there.arrival <= earliest + run + sameTime)
            continue;
        const double deadline = std::min<double>(mustBeGoneBy, there.closes);
        const auto move = m_rules.careful ? carefulMove(from, next, earliest, deadline, run)
                                          : quickMove(here.node, next, earliest, run);
        if (move && move->departure + move->travel <= std::min(deadline, there.arrival - sameTime))
            arrive(index, from, *move);
    }
}

/// Creeps, unless a run that waits for both ends to fall quiet gets there sooner, or the floor is noisy.
IntervalSearch::Move IntervalSearch::quickMove(CellIndex from, CellIndex to, double departure, double run)
{
    const Move creep{departure, run / PlayerMotion::creepShare};
    const bool noisy = m_hazards.isNoisy(from) || m_hazards.isNoisy(to);
    while (noisy || departure + run < creep.departure + creep.travel) {
        const double quiet = std::max(quietFrom(from, departure, run), quietFrom(to, departure, run));
        if (quiet == departure)
            return {departure, run};
        departure = quiet;
    }
    return creep;
}

/// `departure` if nobody can hear the node during the run, or else the end of the first interval in which they can.
inline double IntervalSearch::quietFrom(CellIndex node, double departure, double run)
{
    const Node& known = m_nodes[node];
    if (departure < known.quietSince || departure >= known.heardUntil)
        findNextNoise(node, departure);
    return known.heardFrom < departure + run + 1 ? known.heardUntil : departure;
}

void IntervalSearch::findNextNoise(CellIndex node, double time)
{
    Node& known = m_nodes[node];
    const auto margin = static_cast<std::int32_t>(m_rules.margin);
    known.quietSince = 0;
    known.heardFrom = known.heardUntil = never;
    for (const Interval heard : m_hazards.at(Hazard::Noise, node)) {
        if (heard.last + margin > time) {
            known.heardFrom = heard.first - margin;
            known.heardUntil = heard.last + margin;
            return;
        }
        known.quietSince = heard.last + margin;
    }
}

std::optional<IntervalSearch::Move> IntervalSearch::carefulMove(StateIndex from, CellIndex to, double earliest,
                                                                double deadline, double run) const
{
    // Later departures are tried ever further apart, because a sliver that stays for long tends to stay for good.
    double departure = earliest;
    while (departure + run <= deadline) {
        for (const double travel : {run, run / PlayerMotion::creepShare}) {
            if (departure + travel <= deadline && holdsUp(from, m_lattice.place(to), {departure, travel}))
                return Move{departure, travel};
        }
        departure = std::floor(departure + 1 + (departure - earliest) / 8);
    }
    return std::nullopt;
}

/// It takes the player to stop at `to` for the rest of the last tick. A move that goes on sooner tests that tick again.
bool IntervalSearch::holdsUp(StateIndex from, Vec2 to, Move move) const
{
    const Vec2 start = m_lattice.place(m_states[from].node);
    const double arrival = move.departure + move.travel;
    Vec2 before = placeAt(std::floor(move.departure), from);
    for (auto tick = static_cast<Tick>(move.departure) + 1; tick <= static_cast<Tick>(std::ceil(arrival)); ++tick) {
        const auto time = static_cast<double>(tick);
        const Vec2 after = time < arrival ? lerp(start, to, (time - move.departure) / move.travel) : to;
        const bool turnsCorner = time - 1 < move.departure;
        if (m_hazards.givesAway(tick, before, after, m_rules.margin) ||
            (turnsCorner && !m_lattice.isClear(before, after)))
            return false;
        before = after;
    }
    return true;
}

void IntervalSearch::arrive(StateIndex index, StateIndex parent, Move move)
{
    State& state = m_states[index];
    const double arrival = move.departure + move.travel;
    const double toGoal = m_lattice.toGoal(state.node);
    const double estimate = arrival + (std::isfinite(toGoal) ? toGoal * m_ticksPerUnit : 0);
    if (!m_rules.exhaustive && estimate > static_cast<double>(m_rules.horizon)) {
        m_metHorizon = true;
        return;
    }
    state.arrival = arrival;
    state.travel = static_cast<float>(move.travel);
    state.parent = parent;
    if (Node& node = m_nodes[state.node]; node.current == index)
        node.arrival = arrival;
    m_open.push(estimate, index);
}

Vec2 IntervalSearch::placeAt(double time, StateIndex index) const
{
    while (m_states[index].parent != noState && time <= m_states[index].arrival - m_states[index].travel)
        index = m_states[index].parent;
    const State& state = m_states[index];
    if (time >= state.arrival)
        return m_lattice.place(state.node);
    return lerp(m_lattice.place(state.node), m_lattice.place(m_states[state.parent].node),
                (state.arrival - time) / state.travel);
}

Plan IntervalSearch::planUpTo(StateIndex last) const
{
    Plan plan;
    for (StateIndex index = last; index != noState; index = m_states[index].parent)
        plan.stops.push_back({m_states[index].node, m_states[index].arrival, m_states[index].travel});
    std::ranges::reverse(plan.stops);
    return plan;
}

std::vector<bool> IntervalSearch::reached() const
{
    std::vector<bool> reached(m_lattice.size());
    reached[m_lattice.start()] = true;
    for (const State& state : m_states) {
        if (state.settled)
            reached[state.node] = true;
    }
    return reached;
}

bool IntervalSearch::reachedWindowOf(CellIndex node, double time)
{
    const std::span<const Interval> unsafe = m_hazards.at(Hazard::Presence, node);
    const auto intervalsBefore = [&](double moment) {
        return std::ranges::partition_point(unsafe, [&](Interval interval) { return interval.last < moment; });
    };
    for (StateIndex index = m_nodes[node].end; index-- > 0 && m_states[index].node == node;) {
        if (m_states[index].settled && intervalsBefore(m_states[index].opens) == intervalsBefore(time))
            return true;
    }
    return false;
}

} // namespace patrol
