#include "core/simulation/guards/guard_tick.h"

#include "core/perception/hearing.h"
#include "core/simulation/guards/guard_actions.h"

#include <limits>

namespace patrol {

namespace {

Conditions conditionsOf(const GuardState& guard)
{
    Conditions holding = only(Condition::Always) | only(guard.sees ? Condition::Sees : Condition::Unseen);
    if (guard.hears)
        holding |= only(Condition::Hears);
    if (guard.alarmed)
        holding |= only(Condition::Alarm);
    if ((guard.state->awaited & only(Condition::Done)) != 0 && actionDone(guard))
        holding |= only(Condition::Done);
    return holding;
}

void countHeld(GuardState& guard, Conditions holding)
{
    for (std::size_t condition = 0; condition < conditionCount; ++condition) {
        TickCount& held = guard.held[condition];
        if ((holding & only(static_cast<Condition>(condition))) == 0)
            held = 0;
        else if (held < std::numeric_limits<TickCount>::max())
            ++held;
    }
}

bool isDue(const TransitionPlan& transition, const GuardState& guard, Conditions holding)
{
    return (holding & only(transition.when)) != 0 &&
           (transition.heldFor <= 1 || guard.held[static_cast<std::size_t>(transition.when)] >= transition.heldFor);
}

bool isStartling(Condition condition)
{
    return condition == Condition::Sees || condition == Condition::Hears || condition == Condition::Alarm;
}

} // namespace

GuardTick::GuardTick(const Terrain& terrain, Tick tick, const PlayerState* player, std::vector<Event>& events)
    : m_terrain(terrain), m_tick(tick), m_player(player ? &player->body() : nullptr),
      m_playerNoisy(player && player->noisy()), m_events(events)
{
}

void GuardTick::run(std::span<GuardState> guards)
{
    for (GuardIndex index = 0; index < guards.size(); ++index) {
        GuardState& guard = guards[index];
        sense(guard);
        decide(guard, index);
        move(guard, guards);
        if (isChasing(guard.state->action))
            tryToCatch(guard, index);
    }
    spreadAlarms(m_alarms, guards);
}

inline void GuardTick::sense(GuardState& guard) const
{
    const Walker& walker = guard.walker;
    const BehaviourPlan& plan = *guard.plan;
    if (!m_player || distanceSquared(walker.position, m_player->position) > plan.sensingRangeSquared) {
        guard.sees = guard.hears = false;
        return;
    }
    const double earshot = plan.behaviour.hearing.range;
    guard.sees =
        sees(plan.cone(walker.position, walker.facing, guard.sees), m_player->position, m_terrain.sightWalls());
    guard.hears = m_playerNoisy && withinEarshot(walker.position, earshot, m_player->position);
    if (guard.sees || guard.hears)
        guard.lastKnown = m_player->position;
}

inline void GuardTick::decide(GuardState& guard, GuardIndex index)
{
    const Conditions holding = conditionsOf(guard);
    if (guard.state->timed)
        countHeld(guard, holding);
    if ((holding & guard.state->awaited) == 0)
        return;
    for (const TransitionPlan& transition : guard.state->transitions) {
        if (isDue(transition, guard, holding)) {
            enter(guard, index, transition);
            return;
        }
    }
}

void GuardTick::enter(GuardState& guard, GuardIndex index, const TransitionPlan& transition)
{
    const StatePlan& from = *guard.state;
    const StatePlan& to = guard.plan->states[transition.go];
    guard.state = &to;
    guard.held = {};
    guard.alarmed = false;
    if (isStartling(transition.when))
        guard.delayLeft = 0;
    beginAction(guard, from.action);

    report(EventType::StateChange, guard, index, from.index);
    if (isChasing(to.action) && !isChasing(from.action))
        report(EventType::Discover, guard, index, from.index);
    if (isChasing(from.action) && !isChasing(to.action)) {
        Event& drop = report(EventType::Drop, guard, index, from.index);
        drop.firstDrop = !guard.outwitted;
        drop.points = drop.firstDrop ? static_cast<std::int64_t>(std::floor(guard.speed)) : 0;
        guard.outwitted = true;
    }
    if (to.alarm > 0) {
        report(EventType::Alarm, guard, index, from.index);
        m_alarms.push_back({index, guard.walker.position, to.alarm, guard.lastKnown});
    }
}

inline void GuardTick::move(GuardState& guard, std::span<const GuardState> guards)
{
    if (guard.delayLeft > 0)
        --guard.delayLeft;
    else if (walksRoute(guard))
        guard.routeFollower.step(guard.walker, guard.plan->locomotion, guard.pace(), guard.random);
    else
        performOffRoute(guard, guard.sees ? m_player : nullptr, pathQualityFor(guard, guards));
}

/// When a crowd answers an alarm, the shortest way for each would cost the square of the level's size.
PathQuality GuardTick::pathQualityFor(const GuardState& guard, std::span<const GuardState> guards)
{
    constexpr std::ptrdiff_t crowd = 128;
    if (std::ssize(guards) <= crowd || guard.sees || guard.hears || !isClosingIn(guard.state->action))
        return PathQuality::Shortest;
    if (!m_crowded) {
        m_crowded = std::ranges::count_if(guards, [](const GuardState& other) {
                        return isClosingIn(other.state->action) ||
                               (other.alarmed && (other.state->awaited & only(Condition::Alarm)) != 0);
                    }) > crowd;
    }
    return *m_crowded ? PathQuality::Rough : PathQuality::Shortest;
}

void GuardTick::tryToCatch(const GuardState& guard, GuardIndex index)
{
    if (m_caught || !m_player)
        return;
    const Vec2 place = guard.walker.position;
    m_caught = distance(place, m_player->position) < guard.plan->behaviour.catchDistance &&
               !m_terrain.movementWalls().separates(place, m_player->position);
    if (m_caught)
        report(EventType::Catch, guard, index, guard.state->index);
}

Event& GuardTick::report(EventType type, const GuardState& guard, GuardIndex index, std::uint32_t fromState)
{
    return m_events.emplace_back(Event{.type = type,
                                       .tick = m_tick,
                                       .guard = index,
                                       .place = guard.walker.position,
                                       .facing = guard.walker.facing,
                                       .playerPlace = m_player ? m_player->position : Vec2{},
                                       .fromState = fromState,
                                       .toState = guard.state->index});
}

} // namespace patrol
