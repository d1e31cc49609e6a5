// The part of IntervalSearch that takes items and keeps to their timers.
#include "core/analysis/sneak/search/interval_search.h"
#include "core/simulation/mission/mission_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// Two ways on one timer count as alike if they use shares of it that differ by less.
constexpr double timerGrain = 0.05;

// A noise that guards hear is tried at times that lie this far apart at first, and ever further.
constexpr double firstLureSpacing = 2;
constexpr double lureSpacingGrowth = 1.2;

bool touches(const Item& item, const Segment& move)
{
    constexpr double rounding = 1 + 1e-6;
    return distanceSquared(move, item.position) <= item.radius * item.radius * rounding;
}

/// The share of the move that lies before the item's rim.
double shareBefore(const Item& item, const Segment& move)
{
    const double whole = distance(move.from, move.to);
    if (whole == 0)
        return 0;
    const Vec2 offset = item.position - move.from;
    const double along = dot(offset, move.to - move.from) / whole;
    const double halfChord =
        std::sqrt(std::max(0.0, item.radius * item.radius - lengthSquared(offset) + along * along));
    return std::clamp((along - halfChord) / whole, 0.0, 1.0);
}

} // namespace

bool IntervalSearch::takeAtStart(StateIndex start)
{
    const ItemSet gained = m_items.empty() ? 0 : m_items.at(m_lattice.start()) & m_layers.front().avoided;
    if (gained != 0) {
        constexpr double withinFirstTick = 0.5;
        m_states[start].arrival = 0;
        enterItems(start, start, gained, {{withinFirstTick, 0}, withinFirstTick});
    }
    return gained != 0;
}

bool IntervalSearch::takeOnArrival(StateIndex index)
{
    const State state = m_states[index];
    const Layer& layer = m_layers[state.layer];
    const ItemSet gained = layer.takenOnArrival == 0 ? 0 : m_items.at(state.node) & layer.takenOnArrival;
    if (gained != 0)
        stayAndTake(index, {layer.inventory.taken | gained, layer.inventory.running});
    return gained != 0;
}

void IntervalSearch::stayAndTake(StateIndex from, Inventory inventory)
{
    const State here = m_states[from];
    Layer& layer = layerOf(inventory);
    for (const StateIndex window : windowsOf(layer, here.node)) {
        const State there = m_states[window];
        if (there.opens <= here.arrival && here.arrival + dwell <= there.closes)
            offer(window, from, {{here.arrival, dwell}, static_cast<double>(there.closes)});
    }
}

/// An earlier arrival with more items is as good, which keeps many items from filling every layer.
bool IntervalSearch::isCoveredByRicherLayer(const State& state)
{
    const Layer& own = m_layers[state.layer];
    const auto covers = [&](const Layer* other) {
        const ItemSet extra = other->inventory.taken & ~own.inventory.taken;
        if (extra == 0 || !includes(other->inventory.taken, own.inventory.taken) || (extra & m_items.noisy()) != 0)
            return false;
        return std::ranges::any_of(knownWindowsOf(*other, state.node), [&](const State& rival) {
            return rival.arrival <= state.arrival + sameTime && rival.closes >= state.closes;
        });
    };
    std::uint16_t& richest = m_richest[state.node];
    if (std::popcount(own.inventory.taken) >= std::popcount(m_layers[richest].inventory.taken))
        richest = state.layer;
    return covers(&m_layers[richest]) || std::ranges::any_of(own.richer, covers);
}

/// Visits a run in each quiet spell that begins by `lastDeparture`, and a creep unless the first lasts throughout.
template <typename Visitor>
void IntervalSearch::forEachMoveRange(Layer& layer, const State& from, const State& to, double run,
                                      double lastDeparture, const Visitor& visit)
{
    const double earliest = std::max<double>(from.arrival, to.opens);
    const double deadline = std::min(from.closes, to.closes);
    bool heard = false;
    for (double departure = earliest; departure + run <= deadline && departure <= lastDeparture;) {
        const double quiet =
            std::max(quietFrom(layer, from.node, departure, run), quietFrom(layer, to.node, departure, run));
        if (std::exchange(departure, quiet) == quiet) {
            departure = std::min(layer.nodes[from.node].heardFrom, layer.nodes[to.node].heardFrom);
            visit(MoveRange{{quiet, run}, std::min(deadline, departure - 1)});
            if (departure > deadline)
                break;
        }
        heard = true;
    }
    const double creep = run / PlayerMotion::creepShare;
    if (heard && earliest + creep <= deadline && !layer.hazards->isNoisy(from.node) && !layer.hazards->isNoisy(to.node))
        visit(MoveRange{{earliest, creep}, deadline});
}

void IntervalSearch::expandAmongItems(StateIndex from)
{
    const State here = m_states[from];
    Layer& layer = m_layers[here.layer];
    const double lastDeparture = here.timed ? m_timers[from].latest + layer.timerTicks : here.closes;
    m_lattice.forEachNeighbour(here.node, [&](CellIndex next, double length) {
        const double run = length * m_ticksPerUnit;
        const Segment move{m_lattice.place(here.node), m_lattice.place(next)};
        ItemSet gained = 0;
        for (ItemSet left = m_items.near(here.node) & layer.avoided; left != 0; left &= left - 1) {
            const Item& item = m_items.item(left);
            gained |= touches(item, move) && !touches(item, {move.from, move.from}) ? firstOf(left) : 0;
        }
        if (gained == 0 && !here.timed)
            return tryMove(layer, from, next, run);
        if (!includes(m_items.at(next), gained) || (here.timed && (gained & m_items.timed()) != 0))
            return;
        for (const StateIndex window : windowsOf(layer, next)) {
            if (m_states[window].closes < here.arrival + run)
                continue;
            const State there = m_states[window];
            if (there.opens > std::min<double>(here.closes, lastDeparture))
                break;
            if (m_rules.careful && gained == 0) {
                tryCarefullyOnTimer(from, window, run);
                continue;
            }
            forEachMoveRange(layer, here, there, run, lastDeparture, [&](MoveRange range) {
                if (gained != 0)
                    enterItems(from, window, gained, range);
                else
                    offer(window, from, range);
            });
        }
    });
}

void IntervalSearch::enter(StateIndex from, StateIndex window, Inventory inventory, MoveRange range)
{
    if (range.move.departure + range.move.travel > range.latestArrival)
        return;
    const StateIndex entry = addLabel(window, from, range.move);
    if (inventory.running != 0)
        startOrKeepTimer(entry, range);
    stayAndTake(entry, inventory);
}

/// The move takes deliberate items. It is made when that does what is meant.
void IntervalSearch::enterItems(StateIndex from, StateIndex window, ItemSet gained, MoveRange range)
{
    const Inventory before = m_layers[m_states[from].layer].inventory;
    Inventory after{before.taken | (gained & m_items.lasting()), before.running};
    // Where the mission cannot be finished, nothing would guide or limit the many ways to spend a timer.
    const bool isDeadEnd = m_layers[m_states[from].layer].targets.empty();
    if (const ItemSet timer = firstOf(gained & m_items.timed());
        timer != 0 && timerTicksOf(timer) > dwell && !isDeadEnd) {
        after.running = timer;
        range.move.departure = std::max(range.move.departure, whenAvailableAgain(from, timer));
    }
    const auto enterIn = [&](MoveRange times) {
        if (m_rules.careful)
            enterCarefully(from, window, after, times);
        else
            enter(from, window, after, times);
    };
    const ItemSet noisy = gained & m_items.noisy();
    if (noisy == 0)
        return enterIn(range);
    if (noisy != firstOf(noisy))
        return;

    const Item& item = m_items.item(noisy);
    const CellIndex node = m_states[window].node;
    const double travel = range.move.travel;
    const double toRim = shareBefore(item, {m_lattice.place(m_states[from].node), m_lattice.place(node)}) * travel;
    // It crosses the rim half a tick before, so that rounding cannot change the tick.
    const auto inTick = [&](Tick tick) -> std::optional<MoveRange> {
        const double departure = static_cast<double>(tick) - 0.5 - toRim;
        if (departure < range.move.departure || departure + travel > range.latestArrival)
            return std::nullopt;
        return MoveRange{{departure, travel}, departure + travel};
    };

    const std::span<const Lure> lures = m_scenario.lures();
    const bool isNew = (before.taken & noisy) == 0;
    Hazards& hazards = *layerOf(after).hazards;
    if (const auto lure = std::ranges::find(lures, noisy, &Lure::item); lure != lures.end() && isNew) {
        if (const auto exact = inTick(lure->noise.tick);
            exact && lure->noise.guardsOff == hazards.situation().guardsOff)
            enterIn(*exact);
        return;
    }

    const std::span<const Interval> heard = hazards.whenNoiseIsHeard(m_items.indexOf(noisy));
    const auto margin = static_cast<double>(m_rules.margin);
    double quiet = range.move.departure;
    for (const Interval interval : heard) {
        enterIn({{quiet, travel}, std::min(range.latestArrival, interval.first - margin - 1)});
        quiet = std::max(quiet, interval.last + margin + 1);
    }
    enterIn({{quiet, travel}, range.latestArrival});

    if (!isNew || !includes(before.taken, m_luredItems))
        return;
    for (const Tick tick : lureTicksOf(noisy)) {
        const auto exact = inTick(tick);
        if (exact && overlaps(heard, tick - m_rules.margin - 1, tick + m_rules.margin + 1)) {
            const TimedNoise noise{tick, item.noise->at.value_or(item.position), item.noise->range,
                                   hazards.situation().guardsOff};
            noteChance({{noisy, noise}, estimateOf(layerOf(after), node, exact->latestArrival)});
        }
    }
}

/// They do not depend on the margin, so that a way with some margin is found with any smaller one too.
std::vector<Tick> IntervalSearch::lureTicksOf(ItemSet noisy) const
{
    const Item& item = m_items.item(noisy);
    const std::span<const Lure> lures = m_scenario.lures();
    const Vec2 from = lures.empty() ? m_lattice.place(m_lattice.start()) : m_items.item(lures.back().item).position;
    const double tickRate = m_scenario.stage().level().tickRate;
    const double walk = std::max(0.0, distance(from, item.position) - item.radius) * m_ticksPerUnit;

    constexpr double detour = 1.05;
    double time = (lures.empty() ? 0 : static_cast<double>(lures.back().noise.tick)) + 1 + std::ceil(walk * detour);
    std::vector<Tick> ticks;
    for (double spacing = firstLureSpacing; time <= static_cast<double>(m_rules.horizon);
         spacing *= lureSpacingGrowth) {
        ticks.push_back(static_cast<Tick>(time));
        time += spacing * tickRate;
    }
    return ticks;
}

void IntervalSearch::noteChance(Chance chance)
{
    m_metHorizon = true; // Nothing is known of what follows it.
    const auto known = std::ranges::find(m_chances, chance.lure, &Chance::lure);
    if (known == m_chances.end())
        m_chances.push_back(std::move(chance));
    else
        known->estimate = std::min(known->estimate, chance.estimate);
}

double IntervalSearch::timerTicksOf(ItemSet timer) const
{
    const Tick ticks = m_scenario.stage().mission().items[m_items.indexOf(timer)].offTicks.value_or(0);
    return static_cast<double>(ticks - m_rules.margin - 1);
}

/// A way may leave a timer's layer while the real one still runs.
double IntervalSearch::whenAvailableAgain(StateIndex index, ItemSet timer) const
{
    for (StateIndex parent = m_states[index].parent; parent != noState; parent = m_states[index].parent) {
        if (m_layers[m_states[parent].layer].inventory.running == timer) {
            const double longestEntry =
                Lattice::longestMove * m_lattice.grid().cell * m_ticksPerUnit / PlayerMotion::creepShare;
            return m_timers[parent].startFor(m_states[index].arrival) + longestEntry + timerTicksOf(timer) +
                   static_cast<double>(m_rules.margin) + 2 * dwell + 1;
        }
        index = parent;
    }
    return 0;
}

IntervalSearch::StateIndex IntervalSearch::addLabel(StateIndex window, StateIndex parent, Move move)
{
    State label = m_states[window];
    label.arrival = move.departure + move.travel;
    label.travel = static_cast<float>(move.travel);
    label.parent = parent;
    label.settled = false;
    m_states.push_back(label);
    checkBudget();
    return static_cast<StateIndex>(m_states.size() - 1);
}

IntervalSearch::Timer IntervalSearch::timerAfter(StateIndex parent, MoveRange range) const
{
    Timer timer = m_states[parent].timed ? m_timers[parent] : Timer{};
    timer.travel += range.move.travel;
    timer.latest = std::min(timer.latest, range.latestArrival - timer.travel);
    timer.latestArrival = range.latestArrival;
    return timer;
}

void IntervalSearch::startOrKeepTimer(StateIndex label, MoveRange range)
{
    m_timers.resize(m_states.size());
    m_timers[label] = timerAfter(m_states[label].parent, range);
    m_states[label].timed = true;
}

void IntervalSearch::offer(StateIndex window, StateIndex parent, MoveRange range)
{
    Layer& layer = m_layers[m_states[window].layer];
    const double arrival = range.move.departure + range.move.travel;
    if (layer.inventory.running == 0) {
        if (!m_states[window].settled && arrival < m_states[window].arrival)
            arrive(layer, window, parent, range.move);
        return;
    }

    m_timers.resize(m_states.size());
    const Timer timer = timerAfter(parent, range);
    if (arrival - timer.startFor(arrival) > layer.timerTicks || isOutdone(window, arrival, timer, noState))
        return;
    const double estimate = estimateOf(layer, m_states[window].node, arrival);
    if (isBeyondHorizon(estimate))
        return;
    const StateIndex label = addLabel(window, parent, range.move);
    startOrKeepTimer(label, range);
    m_timers[label].window = window;
    m_timers[label].next = std::exchange(m_timers[window].next, label);
    m_open.push(estimate, label);
}

/// Whether another label of the window is there as soon, and leaves about as much of the timer at every later moment.
/// One that is being settled itself gives way only to those that have been, and to those that leave more.
bool IntervalSearch::isOutdone(StateIndex window, double arrival, const Timer& timer, StateIndex self) const
{
    constexpr double rounding = 1e-3;
    const double grain = std::max(dwell, timerGrain * m_layers[m_states[window].layer].timerTicks);
    // It gains most on any other at the last moment for which the start can still be put off.
    const double best = std::max(arrival, std::min<double>(timer.latest + timer.travel, m_states[window].closes));
    for (StateIndex other = m_timers[window].next; other != noState; other = m_timers[other].next) {
        const double leastGain = self == noState || m_states[other].settled ? -grain : rounding;
        if (other != self && m_states[other].arrival <= arrival + rounding &&
            m_timers[other].startFor(best) >= timer.startFor(best) + leastGain)
            return true;
    }
    return false;
}

/// To take the switch as run out is always safe.
void IntervalSearch::leaveTimer(StateIndex label)
{
    const State here = m_states[label];
    const Layer& timed = m_layers[here.layer];
    const double last = std::min<double>(here.closes, m_timers[label].latest + timed.timerTicks);
    for (const StateIndex window : windowsOf(layerOf({timed.inventory.taken}), here.node)) {
        const double time = std::max<double>(here.arrival, m_states[window].opens);
        if (time > last)
            break;
        if (time <= m_states[window].closes)
            offer(window, label, {{time, 0}, time});
    }
}

} // namespace patrol
