#include "core/analysis/sneak/interval_search.h"

#include <algorithm>
#include <cmath>

namespace patrol {

IntervalSearch::IntervalSearch(const Lattice& lattice, const GuardTrack& track, Hazards& hazards,
                               const PlayerMotion& motion, Rules rules)
    : m_lattice(lattice), m_track(track), m_hazards(hazards), m_motion(motion), m_rules(rules),
      m_horizon(static_cast<double>(hazards.horizon())), m_firstStates(lattice.size(), noState),
      m_reached(lattice.size())
{
}

std::optional<std::vector<Vec2>> IntervalSearch::run(const Progress& progress)
{
    arrive(firstState(m_lattice.start()), noState, {});
    while (!m_open.empty()) {
        progress.throwIfCancelled();
        const StateIndex state = m_open.top().second;
        m_open.pop();
        if (std::exchange(m_visits[state].settled, true))
            continue;

        const CellIndex node = m_visits[state].node;
        const double closes = window(m_hazards.intervals(Sense::Sight, node), state - m_firstStates[node]).closes;
        m_reached[node] = true;
        m_lastSafeTick = std::max(m_lastSafeTick, static_cast<Tick>(closes));
        m_metHorizon = m_metHorizon || closes == m_horizon;
        if (m_lattice.isGoal(node) && closes >= 1)
            return placesUpTo(state);
        if (m_motion.stride > 0)
            m_lattice.forEachNeighbour(node, [&](CellIndex next) { tryNeighbour(state, closes, next); });
    }
    return std::nullopt;
}

/// The time before the interval of that index, or after the last one.
IntervalSearch::Window IntervalSearch::window(std::span<const Interval> seen, std::size_t index) const
{
    return {index == 0 ? 0.0 : seen[index - 1].last + 1.0, index == seen.size() ? m_horizon : seen[index].first - 1.0};
}

IntervalSearch::StateIndex IntervalSearch::firstState(CellIndex node)
{
    constexpr std::size_t mostStates = 6'000'000;
    if (m_firstStates[node] == noState) {
        const std::size_t count = m_visits.size() + m_hazards.intervals(Sense::Sight, node).size() + 1;
        if (count > mostStates)
            throw OverBudget();
        m_firstStates[node] = static_cast<StateIndex>(m_visits.size());
        m_visits.resize(count, {.node = node});
    }
    return m_firstStates[node];
}

void IntervalSearch::tryNeighbour(StateIndex from, double mustBeGoneBy, CellIndex next)
{
    const CellIndex node = m_visits[from].node;
    const double now = m_visits[from].arrival;
    const double run = distance(m_lattice.place(node), m_lattice.place(next)) / m_motion.stride;
    const std::span<const Interval> seen = m_hazards.intervals(Sense::Sight, next);
    const auto tooEarly =
        std::ranges::partition_point(seen, [&](Interval interval) { return interval.first - 1 < now + run; });

    for (auto index = static_cast<std::size_t>(tooEarly - seen.begin()); index <= seen.size(); ++index) {
        const Window there = window(seen, index);
        const Window both{std::max(now, there.opens), std::min(mustBeGoneBy, there.closes)};
        if (both.opens + run > mustBeGoneBy)
            break;
        const StateIndex state = firstState(next) + static_cast<StateIndex>(index);
        if (m_visits[state].settled || m_visits[state].arrival <= both.opens + run)
            continue;
        const auto move = m_rules.careful ? carefulMove(from, next, both, run) : quickMove(node, next, both, run);
        if (move && move->departure + move->travel < m_visits[state].arrival)
            arrive(state, from, *move);
    }
}

std::optional<IntervalSearch::Move> IntervalSearch::quickMove(CellIndex from, CellIndex to, Window window, double run)
{
    const double end = window.opens + run;
    const bool creep = inEarshot(from, window.opens, end) || inEarshot(to, window.opens, end);
    const Move move{window.opens, creep ? run / PlayerMotion::creepShare : run};
    return move.departure + move.travel <= window.closes ? std::optional(move) : std::nullopt;
}

std::optional<IntervalSearch::Move> IntervalSearch::carefulMove(StateIndex from, CellIndex to, Window window,
                                                                double run) const
{
    // Later departures are tried ever further apart, because a sliver that stays for long tends to stay for good.
    double departure = window.opens;
    while (departure + run <= window.closes) {
        for (const double travel : {run, run / PlayerMotion::creepShare}) {
            if (departure + travel <= window.closes && holdsUp(from, m_lattice.place(to), {departure, travel}))
                return Move{departure, travel};
        }
        departure = std::floor(departure + 1 + (departure - window.opens) / 8);
    }
    return std::nullopt;
}

/// It takes the player to stop at `to` for the rest of the last tick. A move that goes on sooner tests that tick again.
bool IntervalSearch::holdsUp(StateIndex from, Vec2 to, Move move) const
{
    const Vec2 start = m_lattice.place(m_visits[from].node);
    const double arrival = move.departure + move.travel;
    Vec2 before = placeAt(std::floor(move.departure), from);
    for (auto tick = static_cast<Tick>(move.departure) + 1; tick <= static_cast<Tick>(std::ceil(arrival)); ++tick) {
        const auto time = static_cast<double>(tick);
        const Vec2 after = time < arrival ? lerp(start, to, (time - move.departure) / move.travel) : to;
        const bool turnsCorner = time - 1 < move.departure;
        if (m_track.notices(tick, before, after, m_motion) || (turnsCorner && !m_lattice.isClear(before, after)))
            return false;
        before = after;
    }
    return true;
}

bool IntervalSearch::inEarshot(CellIndex node, double from, double to)
{
    const std::span<const Interval> heard = m_hazards.intervals(Sense::Hearing, node);
    const auto next = std::ranges::partition_point(heard, [&](Interval interval) { return interval.last < from; });
    return next != heard.end() && next->first < to + 1;
}

void IntervalSearch::arrive(StateIndex state, StateIndex parent, Move move)
{
    Visit& visit = m_visits[state];
    const double arrival = move.departure + move.travel;
    const double toGoal = m_lattice.toGoal(visit.node);
    const double ahead = std::isfinite(toGoal) && m_motion.stride > 0 ? toGoal / m_motion.stride : 0;
    if (!m_rules.exhaustive && arrival + ahead > m_horizon) {
        m_metHorizon = true;
        return;
    }
    visit.arrival = arrival;
    visit.travel = static_cast<float>(move.travel);
    visit.parent = parent;
    m_open.emplace(arrival + ahead, state);
}

/// On the way to `state`, which is wound back to the move in question.
Vec2 IntervalSearch::placeAt(double time, StateIndex& state) const
{
    while (m_visits[state].parent != noState && time <= m_visits[state].arrival - m_visits[state].travel)
        state = m_visits[state].parent;
    const Visit& visit = m_visits[state];
    if (time >= visit.arrival)
        return m_lattice.place(visit.node);
    return lerp(m_lattice.place(visit.node), m_lattice.place(m_visits[visit.parent].node),
                (visit.arrival - time) / visit.travel);
}

std::vector<Vec2> IntervalSearch::placesUpTo(StateIndex last) const
{
    std::vector<Vec2> places(static_cast<std::size_t>(std::max(1.0, std::ceil(m_visits[last].arrival))) + 1);
    for (std::size_t tick = places.size(); tick-- > 0;)
        places[tick] = placeAt(static_cast<double>(tick), last);
    return places;
}

} // namespace patrol
