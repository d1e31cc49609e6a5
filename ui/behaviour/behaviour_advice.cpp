#include "ui/behaviour/behaviour_advice.h"

#include <algorithm>

namespace patrol::ui {

namespace {

bool neverFinishes(Action action)
{
    return action == Action::Stand || action == Action::Search || action == Action::Flee;
}

bool forestalls(const Transition& earlier, const Transition& later)
{
    return (earlier.when == later.when || earlier.when == Condition::Always) && earlier.heldFor <= later.heldFor;
}

Behaviour withoutDeadTransitions(const Behaviour& behaviour)
{
    Behaviour pruned = behaviour;
    for (std::size_t state = 0; state < behaviour.states.size(); ++state) {
        const std::vector<Transition>& all = behaviour.states[state].transitions;
        pruned.states[state].transitions.clear();
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (BehaviourAdvice::whyNeverTaken(behaviour, state, i).isEmpty())
                pruned.states[state].transitions.push_back(all[i]);
        }
    }
    return pruned;
}

int transitionCount(const Behaviour& behaviour)
{
    std::size_t count = 0;
    for (const State& state : behaviour.states)
        count += state.transitions.size();
    return static_cast<int>(count);
}

} // namespace

QString BehaviourAdvice::whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition)
{
    const State& from = behaviour.states[state];
    const Transition& asked = from.transitions[transition];
    if (asked.when == Condition::Hears && behaviour.hearing.range == 0)
        return tr("This is never taken, because the hearing range is 0.");
    if (asked.when == Condition::Done && neverFinishes(from.action))
        return tr("This is never taken, because this state's action never finishes. Use Always, with a time.");
    for (std::size_t earlier = 0; earlier < transition; ++earlier) {
        if (forestalls(from.transitions[earlier], asked))
            return tr("This is never taken, because transition %1 always comes first.").arg(earlier + 1);
    }
    return {};
}

std::vector<std::size_t> BehaviourAdvice::statesNeverEntered(const Behaviour& behaviour)
{
    return unreachableStates(withoutDeadTransitions(behaviour));
}

QStringList BehaviourAdvice::warnings(const Behaviour& behaviour)
{
    QStringList sentences;
    const Behaviour pruned = withoutDeadTransitions(behaviour);
    if (const std::size_t unreachable = unreachableStates(pruned).size(); unreachable > 0)
        sentences << tr("%n state(s) cannot be reached.", nullptr, static_cast<int>(unreachable));
    if (const int dead = transitionCount(behaviour) - transitionCount(pruned); dead > 0)
        sentences << tr("%n transition(s) cannot be taken.", nullptr, dead);
    const Sight& sight = behaviour.sight;
    if (sight.keepRange.value_or(sight.range) < sight.range || sight.keepAngle.value_or(sight.angle) < sight.angle)
        sentences << tr(
            "The keep range or angle is less than the sight's, so the player will flicker in and out of view.");
    return sentences;
}

} // namespace patrol::ui
