#include "core/simulation/guards/behaviour_plan.h"

#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

bool isRoutine(const StatePlan& state, const BehaviourPlan& plan)
{
    constexpr Conditions startling = only(Condition::Sees) | only(Condition::Hears) | only(Condition::Alarm);
    return state.action == Action::Patrol && !state.timed && (state.awaited & ~startling) == 0 &&
           !plan.behaviour.suspicion && !plan.leashed;
}

} // namespace

BehaviourPlan::BehaviourPlan(const Behaviour& source, const Guard& overrides, const Terrain& terrain, int tickRate)
    : behaviour(source), locomotion(terrain, tickRate, source.radius, source.reach, source.motion)
{
    std::unordered_map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < source.states.size(); ++index)
        indices.emplace(source.states[index].name, index);

    for (const State& state : source.states) {
        const Senses senses = sensesOf(source, overrides, state);
        StatePlan plan{.plan = this,
                       .action = state.action,
                       .index = static_cast<std::uint32_t>(states.size()),
                       .speed = state.speed,
                       .alarm = state.alarm,
                       .arc = overrides.arc.value_or(state.arc),
                       .period = std::max<TickCount>(tickCountIn(overrides.period.value_or(state.period), tickRate), 1),
                       .sensors = {sensorOf(senses, false), sensorOf(senses, true)}};
        for (const Transition& transition : state.transitions) {
            const auto next = indices.find(transition.go);
            if (next == indices.end())
                continue;
            plan.transitions.push_back(
                {&transition, transition.when, tickCountIn(transition.heldFor, tickRate), next->second});
            plan.awaited |= only(transition.when);
            plan.timed = plan.timed || plan.transitions.back().heldFor > 1;
            if (!isSimple(transition.when) && plan.transitions.back().heldFor > 1)
                ownTimers = std::max(ownTimers, state.transitions.size());
        }
        for (const Sensor& sensor : plan.sensors) {
            // A little generous, so that rounding here never overrules the exact tests.
            const double range = std::max({sensor.cone.range, sensor.nearRange, sensor.hearingRange});
            sensingRangeSquared = std::max(sensingRangeSquared, range * range * 1.000001);
        }
        leashed = leashed || (plan.awaited & only(Condition::Strayed)) != 0;
        mobile =
            mobile || (state.action != Action::Stand && state.action != Action::Sweep && state.action != Action::Watch);
        states.push_back(std::move(plan));
    }
    for (StatePlan& state : states)
        state.routine = isRoutine(state, *this);
}

bool overridesBehaviour(const Guard& guard)
{
    return guard.arc || guard.period || guard.sight != SightOverride{} || guard.hearing != HearingOverride{};
}

} // namespace patrol
