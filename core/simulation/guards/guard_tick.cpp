#include "core/simulation/guards/guard_tick.h"

#include "core/simulation/guards/cruisers.h"
#include "core/simulation/guards/guard_actions.h"
#include "core/simulation/guards/keep_apart.h"
#include "core/simulation/guards/transitions.h"
#include "core/simulation/stage_plan.h"

#include <utility>

namespace patrol {

namespace {

bool isStartling(Condition condition, const GuardState& guard)
{
    return condition == Condition::Sees || condition == Condition::Hears || condition == Condition::Alarm ||
           (condition == Condition::Suspicion && guard.sees);
}

EventCause causeOf(Condition condition, const GuardState& guard)
{
    switch (condition) {
    case Condition::Sees:
        return EventCause::Sight;
    case Condition::Hears:
        return guard.hears ? EventCause::Footsteps : EventCause::Noise;
    case Condition::Alarm:
        return EventCause::Alarm;
    case Condition::Unseen:
        return EventCause::Unseen;
    case Condition::Done:
        return EventCause::Done;
    case Condition::Suspicion:
        return EventCause::Suspicion;
    case Condition::Strayed:
        return EventCause::Strayed;
    case Condition::Blocked:
        return EventCause::Blocked;
    case Condition::Always:
        break;
    }
    return EventCause::Time;
}

/// True of most guards in most ticks.
inline bool hasOnlyToWalk(const GuardState& guard)
{
    return guard.state->routine && guard.routeFollower.route() && guard.delayLeft == 0 && !guard.sees && !guard.hears &&
           !guard.alarmed && !guard.keepsLap;
}

void runMeter(GuardState& guard, const SuspicionMeter& meter)
{
    const double dt = guard.plan->locomotion.dt;
    if (!guard.sees) {
        guard.suspicion = std::max(0.0, guard.suspicion - dt / std::max(meter.fadeSeconds, dt));
        return;
    }
    const double share =
        std::min(distance(guard.walker.position, *guard.lastKnown) / guard.state->sensors[0].cone.range, 1.0);
    const double seconds = meter.nearSeconds + (meter.farSeconds - meter.nearSeconds) * share;
    guard.suspicion = std::min(1.0, guard.suspicion + dt / std::max(seconds, dt));
}

/// A guard on its way back still counts from where it left, or chase after chase could draw it ever further. It is
/// back once it is there, or its route leads it away.
void forgetLeashOnceBack(GuardState& guard)
{
    const Walker& walker = guard.walker;
    const Vec2 back = *guard.leftRoundAt - walker.position;
    const bool leadsAway =
        guard.routeFollower.route() && (!guard.routeFollower.walking() || dot(walker.velocity, back) < 0);
    if (leadsAway || length(back) < guard.plan->locomotion.reach)
        guard.leftRoundAt.reset();
}

} // namespace

GuardTick::GuardTick(const Stage& stage, const Fixtures& fixtures, Tick tick, const PlayerState* player,
                     std::vector<Event>& events)
    : m_stage(stage), m_fixtures(fixtures), m_tick(tick), m_player(player ? &player->body() : nullptr),
      m_footsteps(player ? player->footsteps() : Footsteps::None), m_events(events)
{
}

void GuardTick::run(std::span<GuardState> guards)
{
    const bool noisy = listenForNoises(guards);
    Cruisers cruisers;
    for (GuardState& guard : guards) {
        if (noisy || !hasOnlyToWalk(guard) || mayHaveSensed(guard))
            act(guard, guards);
        else if (Cruisers::suits(guard))
            cruisers.add(guard);
        else
            guard.routeFollower.step(guard.walker, guard.state->plan->locomotion, guard.pace(), guard.random);
    }
    cruisers.flush();
    holdMeetings(m_stage.plan().meetings(), guards, m_tick);
    if (m_stage.plan().keepsGuardsApart() || guards.size() > m_stage.level().guards.size())
        keepApart(guards);
    spreadAlarms(m_alarms, guards);
    if (noisy) {
        for (GuardState& guard : guards)
            guard.hearsNoise = false;
    }
}

/// Returns whether there were any.
bool GuardTick::listenForNoises(std::span<GuardState> guards) const
{
    bool any = false;
    for (const Event& event : m_events) {
        if (event.type != EventType::Noise)
            continue;
        any = true;
        for (GuardState& guard : guards) {
            if (m_stage.environment().hearsNoise(guard.sensor(), event.place, event.range, m_fixtures)) {
                guard.hearsNoise = true;
                guard.lastKnown = event.place;
            }
        }
    }
    return any;
}

void GuardTick::act(GuardState& guard, std::span<const GuardState> guards)
{
    const auto index = static_cast<GuardIndex>(&guard - guards.data());
    sense(guard);
    if (const std::optional<SuspicionMeter>& meter = guard.plan->behaviour.suspicion)
        runMeter(guard, *meter);
    if (const TransitionPlan* transition = dueTransition(guard))
        enter(guard, index, *transition);
    move(guard, guards);
    if (isChasing(guard.state->action))
        tryToCatch(guard, index);
    if (guard.plan->leashed && guard.onRound() && guard.leftRoundAt)
        forgetLeashOnceBack(guard);
}

inline bool GuardTick::mayHaveSensed(const GuardState& guard) const
{
    return m_player &&
           distanceSquared(guard.walker.position, m_player->position) <= guard.state->plan->sensingRangeSquared;
}

void GuardTick::sense(GuardState& guard)
{
    if (!mayHaveSensed(guard)) {
        guard.sees = guard.hears = false;
        return;
    }
    const Environment& environment = m_stage.environment();
    const Sensor sensor = guard.sensor();
    guard.sees = environment.sees(sensor, m_player->position, m_stage.level().player->radius, m_fixtures);
    guard.hears = environment.hears(sensor, m_player->position, m_footsteps, m_fixtures);
    if (guard.sees || guard.hears) {
        guard.lastKnown = m_player->position;
        m_sensedPlayer = true;
    }
}

void GuardTick::enter(GuardState& guard, GuardIndex index, const TransitionPlan& transition)
{
    const StatePlan& from = *guard.state;
    const StatePlan& to = guard.plan->states[transition.go];
    guard.state = &to;
    guard.held = {};
    std::ranges::fill(guard.ownTimers, 0);
    guard.alarmed = false;
    if (isStartling(transition.when, guard) && std::exchange(guard.delayLeft, 0) > 0)
        guard.lapClock.disturb();
    beginAction(guard, from.action);

    const std::size_t firstEvent = m_events.size();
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
    for (Event& event : std::span(m_events).subspan(firstEvent)) {
        event.cause = causeOf(transition.when, guard);
        if (event.cause == EventCause::Noise)
            event.noisePlace = guard.lastKnown.value_or(event.place);
    }
}

void GuardTick::move(GuardState& guard, std::span<const GuardState> guards)
{
    if (guard.delayLeft > 0)
        --guard.delayLeft;
    else if (walksRoute(guard))
        followRoute(guard, m_tick);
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
    m_caught =
        distance(place, m_player->position) < guard.plan->behaviour.catchDistance &&
        !m_stage.terrain().movementWalls().separates(place, m_player->position) &&
        !m_stage.environment().doors().separates(place, m_player->position, Blocks::Movement, m_fixtures.doorOpen);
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
