#include "core/analysis/sneak/interval_search.h"

#include "core/analysis/scope.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

constexpr unsigned stateBits = 23;
constexpr std::size_t mostStates = std::size_t{1} << stateBits;
constexpr double estimateUnitsPerTick = 4096;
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
      m_windows(lattice.size())
{
}

std::optional<Plan> IntervalSearch::run(const Progress& progress)
{
    if (const Windows start = windowsOf(m_lattice.start()); start.first < start.end && m_states[start.first].opens == 0)
        arrive(start.first, noState, {});

    while (!m_open.empty()) {
        progress.throwIfCancelled();
        const auto index = static_cast<StateIndex>(m_open.top() & (mostStates - 1));
        m_open.pop();
        State& state = m_states[index];
        if (std::exchange(state.settled, true))
            continue;
        m_lastSafeTick = std::max<Tick>(m_lastSafeTick, state.closes);
        m_metHorizon = m_metHorizon || state.closes == m_rules.horizon;
        if (m_lattice.isGoal(state.node) && state.closes >= std::max(1.0, state.arrival))
            return planUpTo(index);
        if (m_ticksPerUnit > 0)
            expand(index);
    }
    return std::nullopt;
}

IntervalSearch::Windows IntervalSearch::addWindows(CellIndex node)
{
    Windows& windows = m_windows[node];
    windows.first = static_cast<StateIndex>(m_states.size());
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
    windows.end = static_cast<StateIndex>(m_states.size());
    return windows;
}

void IntervalSearch::expand(StateIndex from)
{
    const CellIndex node = m_states[from].node;
    const double now = m_states[from].arrival;
    const double mustBeGoneBy = m_states[from].closes;
    m_lattice.forEachNeighbour(node, [&](CellIndex next, double length) {
        const double run = length * m_ticksPerUnit;
        const Windows windows = windowsOf(next);
        for (StateIndex index = windows.first; index < windows.end; ++index) {
            const State& there = m_states[index];
            if (there.closes < now + run)
                continue;
            const double earliest = std::max<double>(now, there.opens);
            if (earliest + run > mustBeGoneBy)
                break;
            if (there.arrival <= earliest + run + sameTime)
                continue;
            const double deadline = std::min<double>(mustBeGoneBy, there.closes);
            const auto move = m_rules.careful ? carefulMove(from, next, earliest, deadline, run)
                                              : quickMove(node, next, earliest, run);
            if (move && move->departure + move->travel <= std::min(deadline, there.arrival - sameTime))
                arrive(index, from, *move);
        }
    });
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
double IntervalSearch::quietFrom(CellIndex node, double departure, double run)
{
    const auto margin = static_cast<double>(m_rules.margin);
    for (const Interval heard : m_hazards.at(Hazard::Noise, node)) {
        if (heard.last + margin > departure)
            return heard.first - margin < departure + run + 1 ? heard.last + margin : departure;
    }
    return departure;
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

/// A state that is improved after it was settled is opened again, so the queue's rounding cannot lose a way.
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
    // A careful move was tested together with the one before it, which must then stay as it was.
    if (state.settled && m_rules.careful)
        return;
    state.arrival = arrival;
    state.travel = static_cast<float>(move.travel);
    state.parent = parent;
    state.settled = false;
    m_open.push(static_cast<std::uint64_t>(std::min(estimate * estimateUnitsPerTick, 0x1p40)) << stateBits | index);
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
    const Windows windows = windowsOf(node);
    const std::span<const Interval> unsafe = m_hazards.at(Hazard::Presence, node);
    const auto intervalsBefore = [&](double moment) {
        return std::ranges::partition_point(unsafe, [&](Interval interval) { return interval.last < moment; });
    };
    return std::any_of(m_states.begin() + windows.first, m_states.begin() + windows.end, [&](const State& state) {
        return state.settled && intervalsBefore(state.opens) == intervalsBefore(time);
    });
}

} // namespace patrol
