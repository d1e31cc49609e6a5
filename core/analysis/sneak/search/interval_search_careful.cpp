// The part of IntervalSearch that puts moves and waits to the real senses.
#include "core/analysis/sneak/search/interval_search.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// The share of its timer that lies between the moments at which a careful search tries a switch.
constexpr double switchSpacing = 0.1;

/// On a tile map a line of sight often runs exactly through a node. Rounding then decides on which side of it the real
/// player stands, so both are tested.
bool givesAwayAtNode(const Hazards& hazards, Tick first, Tick last, Segment move, double cell)
{
    const Vec2 nudge = Vec2{1, 0.382} * (1e-6 * cell);
    return hazards.givesAwayBetween(first, last, move.from + nudge, move.to + nudge) ||
           hazards.givesAwayBetween(first, last, move.from - nudge, move.to - nudge);
}

} // namespace

std::optional<IntervalSearch::Move> IntervalSearch::carefulMove(StateIndex from, CellIndex to, double earliest,
                                                                double deadline, double run)
{
    // Later departures are tried ever further apart, because a sliver that stays for long tends to stay for good.
    double departure = earliest;
    while (departure + run <= deadline && canWaitUntil(from, departure)) {
        for (const double travel : {run, run / PlayerMotion::creepShare}) {
            if (departure + travel <= deadline && holdsUp(from, m_lattice.place(to), {departure, travel}))
                return Move{departure, travel};
        }
        departure = std::floor(departure + 1 + (departure - earliest) / 8);
    }
    return std::nullopt;
}

bool IntervalSearch::canWaitUntil(StateIndex index, double time)
{
    const State& state = m_states[index];
    if (m_wait.state != index)
        m_wait = {index, static_cast<Tick>(std::ceil(state.arrival))};
    if (const auto tick = static_cast<Tick>(time); tick > m_wait.safeThrough && tick < m_wait.unsafeBy) {
        const Vec2 place = m_lattice.place(state.node);
        const bool noticed = givesAwayAtNode(*m_layers[state.layer].hazards, m_wait.safeThrough + 1 + m_rules.margin,
                                             tick + m_rules.margin, {place, place}, m_lattice.grid().cell);
        (noticed ? m_wait.unsafeBy : m_wait.safeThrough) = tick;
    }
    return static_cast<Tick>(time) <= m_wait.safeThrough;
}

/// It takes the player to stop at `to` for the rest of the last tick. A move that goes on sooner tests that tick again.
bool IntervalSearch::holdsUp(StateIndex from, Vec2 to, Move move) const
{
    const Vec2 start = m_lattice.place(m_states[from].node);
    const Hazards& hazards = *m_layers[m_states[from].layer].hazards;
    const double arrival = move.departure + move.travel;
    Vec2 before = placeAt(std::floor(move.departure), from);
    for (auto tick = static_cast<Tick>(move.departure) + 1; tick <= static_cast<Tick>(std::ceil(arrival)); ++tick) {
        const auto time = static_cast<double>(tick);
        const Vec2 after = time < arrival ? lerp(start, to, (time - move.departure) / move.travel) : to;
        const bool turnsCorner = time - 1 < move.departure;
        const bool noticed = time < arrival ? hazards.givesAway(tick, before, after, m_rules.margin)
                                            : givesAwayAtNode(hazards, tick - m_rules.margin, tick + m_rules.margin,
                                                              {before, after}, m_lattice.grid().cell);
        if (noticed || hazards.shutsOut(tick, before, after, m_rules.margin) ||
            (turnsCorner && !m_lattice.isClear(before, after)))
            return false;
        before = after;
    }
    return true;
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

void IntervalSearch::tryCarefullyOnTimer(StateIndex from, StateIndex window, double run)
{
    const State here = m_states[from];
    const State there = m_states[window];
    const double earliest = std::max<double>(here.arrival, there.opens);
    const double deadline = std::min<double>(
        {1.0 * here.closes, 1.0 * there.closes, m_timers[from].latest + m_layers[here.layer].timerTicks});
    m_timers.resize(m_states.size());
    if (isOutdone(window, earliest + run, timerAfter(from, {{earliest, run}, earliest + run}), noState))
        return;
    if (const auto move = carefulMove(from, there.node, earliest, deadline, run))
        offer(window, from, {*move, move->departure + move->travel});
}

/// Tries the range's ends, and evenly spaced moments between them. Only a timer that starts makes a later one useful.
void IntervalSearch::enterCarefully(StateIndex from, StateIndex window, Inventory inventory, MoveRange range)
{
    const bool startsTimer = inventory.running != 0 && !m_states[from].timed;
    const double spacing = startsTimer ? std::max(dwell, switchSpacing * timerTicksOf(inventory.running)) : dwell;
    const double travel = range.move.travel;
    const double last = range.latestArrival - travel;
    for (double departure = range.move.departure;
         departure + travel <= range.latestArrival && canWaitUntil(from, departure);) {
        if (holdsUp(from, m_lattice.place(m_states[window].node), {departure, travel})) {
            enter(from, window, inventory, {{departure, travel}, departure + travel});
            if (!startsTimer)
                return;
        }
        if (departure >= last)
            return;
        const double next = std::floor((departure - m_rules.switchTime) / spacing + 1e-6) + 1;
        departure = std::min(last, m_rules.switchTime + next * spacing);
    }
}

} // namespace patrol
