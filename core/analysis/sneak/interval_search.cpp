#include "core/analysis/sneak/interval_search.h"

#include <algorithm>
#include <cmath>

namespace patrol {

IntervalSearch::IntervalSearch(const Lattice& lattice, const GuardTrack& track, Hazards& hazards,
                               const Footwork& footwork, Rules rules)
    : m_lattice(lattice), m_track(track), m_hazards(hazards), m_footwork(footwork), m_rules(rules),
      m_horizon(static_cast<double>(hazards.horizon())), m_firstStates(lattice.grid().size(), noState),
      m_reached(lattice.grid().size())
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
        const double closes = window(m_hazards.spells(Sense::Sight, node), state - m_firstStates[node]).closes;
        m_reached[node] = true;
        m_lastSafeTick = std::max(m_lastSafeTick, static_cast<Tick>(closes));
        m_metHorizon = m_metHorizon || closes == m_horizon;
        if (m_lattice.isGoal(node) && closes >= 1)
            return placesUpTo(state);
        if (m_footwork.stride > 0)
            m_lattice.forEachNeighbour(node, [&](CellIndex next) { tryNeighbour(state, closes, next); });
    }
    return std::nullopt;
}

/// The time before the spell of that index, or after the last one.
IntervalSearch::Window IntervalSearch::window(std::span<const Spell> seen, std::size_t index) const
{
    return {index == 0 ? 0.0 : seen[index - 1].last + 1.0, index == seen.size() ? m_horizon : seen[index].first - 1.0};
}

IntervalSearch::StateIndex IntervalSearch::firstState(CellIndex node)
{
    constexpr std::size_t mostStates = 8'000'000;
    if (m_firstStates[node] == noState) {
        const std::size_t count = m_visits.size() + m_hazards.spells(Sense::Sight, node).size() + 1;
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
    const double run = distance(m_lattice.place(node), m_lattice.place(next)) / m_footwork.stride;
    const std::span<const Spell> seen = m_hazards.spells(Sense::Sight, next);
    const auto tooEarly = std::ranges::partition_point(seen, [&](Spell spell) { return spell.first - 1 < now + run; });

    for (auto index = static_cast<std::size_t>(tooEarly - seen.begin()); index <= seen.size(); ++index) {
        const Window there = window(seen, index);
        const Window both{std::max(now, there.opens), std::min(mustBeGoneBy, there.closes)};
        if (both.opens + run > mustBeGoneBy)
            break;
        const StateIndex state = firstState(next) + static_cast<StateIndex>(index);
        if (m_visits[state].settled || m_visits[state].arrival <= both.opens + run)
            continue;
        const auto move = m_rules.careful ? carefulMove(node, next, both, run) : quickMove(node, next, both, run);
        if (move && move->departure + move->travel < m_visits[state].arrival)
            arrive(state, from, *move);
    }
}

std::optional<IntervalSearch::Move> IntervalSearch::quickMove(CellIndex from, CellIndex to, Window window, double run)
{
    const double end = window.opens + run;
    const bool creep = inEarshot(from, window.opens, end) || inEarshot(to, window.opens, end);
    const Move move{window.opens, creep ? run / Footwork::creepShare : run};
    return move.departure + move.travel <= window.closes ? std::optional(move) : std::nullopt;
}

std::optional<IntervalSearch::Move> IntervalSearch::carefulMove(CellIndex from, CellIndex to, Window window,
                                                                double run) const
{
    const auto unnoticed = [&](Move move) {
        Vec2 before = m_lattice.place(from);
        for (Tick done = 1; done <= static_cast<Tick>(move.travel); ++done) {
            const Vec2 after =
                lerp(m_lattice.place(from), m_lattice.place(to), static_cast<double>(done) / move.travel);
            if (m_track.notices(static_cast<Tick>(move.departure) + done, before, after, m_footwork))
                return false;
            before = after;
        }
        return true;
    };
    // Later departures are tried ever further apart, because a sliver that stays for long tends to stay for good.
    for (Tick delay = 0; window.opens + static_cast<double>(delay) + run <= window.closes; delay += 1 + delay / 8) {
        for (const double travel : {run, run / Footwork::creepShare}) {
            const Move move{window.opens + static_cast<double>(delay), std::ceil(travel)};
            if (move.departure + move.travel <= window.closes && unnoticed(move))
                return move;
        }
    }
    return std::nullopt;
}

bool IntervalSearch::inEarshot(CellIndex node, double from, double to)
{
    const std::span<const Spell> heard = m_hazards.spells(Sense::Hearing, node);
    const auto next = std::ranges::partition_point(heard, [&](Spell spell) { return spell.last < from; });
    return next != heard.end() && next->first < to + 1;
}

void IntervalSearch::arrive(StateIndex state, StateIndex parent, Move move)
{
    Visit& visit = m_visits[state];
    const double arrival = move.departure + move.travel;
    const double toGoal = m_lattice.toGoal(visit.node);
    const double ahead = std::isfinite(toGoal) && m_footwork.stride > 0 ? toGoal / m_footwork.stride : 0;
    if (!m_rules.exhaustive && arrival + ahead > m_horizon) {
        m_metHorizon = true;
        return;
    }
    visit.arrival = arrival;
    visit.travel = static_cast<float>(move.travel);
    visit.parent = parent;
    m_open.emplace(arrival + ahead, state);
}

std::vector<Vec2> IntervalSearch::placesUpTo(StateIndex last) const
{
    const auto ticks = static_cast<std::size_t>(std::max(1.0, std::ceil(m_visits[last].arrival)));
    std::vector<Vec2> places(ticks + 1);
    const Visit* visit = &m_visits[last];
    for (std::size_t tick = places.size(); tick-- > 0;) {
        const auto time = static_cast<double>(tick);
        while (visit->parent != noState && time <= visit->arrival - visit->travel)
            visit = &m_visits[visit->parent];
        places[tick] = m_lattice.place(visit->node);
        if (visit->parent != noState && time < visit->arrival) {
            const Vec2 before = m_lattice.place(m_visits[visit->parent].node);
            places[tick] = lerp(places[tick], before, (visit->arrival - time) / visit->travel);
        }
    }
    return places;
}

} // namespace patrol
