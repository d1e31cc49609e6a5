#include "core/simulation/guards/behaviour_plan.h"

#include <string_view>
#include <unordered_map>

namespace patrol {

BehaviourPlan::BehaviourPlan(const Behaviour& source, const Terrain& terrain, int tickRate)
    : behaviour(source), locomotion(terrain, tickRate, source.radius, source.reach, source.motion)
{
    // A little generous, so that rounding here never overrules the exact tests.
    const double range = std::max({source.sight.range, source.sight.keepRange.value_or(0), source.hearing.range});
    sensingRangeSquared = range * range * 1.000001;

    std::unordered_map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t index = 0; index < source.states.size(); ++index)
        indices.emplace(source.states[index].name, index);

    for (const State& state : source.states) {
        StatePlan plan{.action = state.action,
                       .index = static_cast<std::uint32_t>(states.size()),
                       .speed = state.speed,
                       .alarm = state.alarm,
                       .arc = state.arc,
                       .period = std::max<TickCount>(tickCountIn(state.period, tickRate), 1)};
        for (const Transition& transition : state.transitions) {
            const auto next = indices.find(transition.go);
            if (next == indices.end())
                continue;
            plan.transitions.push_back({transition.when, tickCountIn(transition.heldFor, tickRate), next->second});
            plan.awaited |= only(transition.when);
            plan.timed = plan.timed || plan.transitions.back().heldFor > 1;
        }
        states.push_back(std::move(plan));
    }
}

ViewCone BehaviourPlan::cone(Vec2 eye, Vec2 facing, bool sawPlayer) const
{
    const Sight& sight = behaviour.sight;
    if (!sawPlayer)
        return {eye, facing, sight.range, sight.angle};
    return {eye, facing, sight.keepRange.value_or(sight.range), sight.keepAngle.value_or(sight.angle)};
}

} // namespace patrol
