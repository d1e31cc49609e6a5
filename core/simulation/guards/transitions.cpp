#include "core/simulation/guards/transitions.h"

#include "core/simulation/guards/guard_actions.h"

#include <limits>

namespace patrol {

namespace {

Conditions simpleConditionsOf(const GuardState& guard)
{
    Conditions holding = only(Condition::Always) | only(guard.sees ? Condition::Sees : Condition::Unseen);
    if (guard.hears || guard.hearsNoise)
        holding |= only(Condition::Hears);
    if (guard.alarmed)
        holding |= only(Condition::Alarm);
    if ((guard.state->awaited & only(Condition::Done)) != 0 && actionDone(guard))
        holding |= only(Condition::Done);
    return holding;
}

bool ownConditionHolds(const Transition& transition, const GuardState& guard)
{
    constexpr double rounding = 1e-9; // The meter is a sum of many small steps.
    switch (transition.when) {
    case Condition::Suspicion:
        return (transition.over && guard.suspicion >= *transition.over - rounding) ||
               (transition.under && guard.suspicion <= *transition.under + rounding);
    case Condition::Strayed:
        return guard.leftRoundAt && transition.beyond &&
               distance(guard.walker.position, *guard.leftRoundAt) > *transition.beyond;
    default:
        return isBlocked(guard);
    }
}

void runTimer(TickCount& timer, bool holds)
{
    if (!holds)
        timer = 0;
    else if (timer < std::numeric_limits<TickCount>::max())
        ++timer;
}

} // namespace

const TransitionPlan* dueTransition(GuardState& guard)
{
    const StatePlan& state = *guard.state;
    const Conditions holding = simpleConditionsOf(guard);
    for (std::size_t condition = 0; state.timed && condition < simpleConditionCount; ++condition)
        runTimer(guard.held[condition], (holding & only(static_cast<Condition>(condition))) != 0);

    for (std::size_t index = 0; index < state.transitions.size(); ++index) {
        const TransitionPlan& transition = state.transitions[index];
        const bool simple = isSimple(transition.when);
        const bool holds =
            simple ? (holding & only(transition.when)) != 0 : ownConditionHolds(*transition.source, guard);
        if (transition.heldFor <= 1) {
            if (holds)
                return &transition;
            continue;
        }
        if (!simple)
            runTimer(guard.ownTimers[index], holds);
        if ((simple ? guard.held[static_cast<std::size_t>(transition.when)] : guard.ownTimers[index]) >=
            transition.heldFor)
            return &transition;
    }
    return nullptr;
}

} // namespace patrol
