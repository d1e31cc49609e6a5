#include "ui/behaviour/behaviour_advice.h"

#include "core/model/dead_transitions.h"

#include <algorithm>

namespace patrol::ui {

namespace {

int deadTransitionCount(const Level& level, const Behaviour& behaviour)
{
    int count = 0;
    for (std::size_t state = 0; state < behaviour.states.size(); ++state) {
        for (std::size_t i = 0; i < behaviour.states[state].transitions.size(); ++i)
            count += whyNeverTaken(behaviour, state, i, &level) ? 1 : 0;
    }
    return count;
}

} // namespace

QString BehaviourAdvice::whyNeverTaken(const Level& level, const Behaviour& behaviour, std::size_t state,
                                       std::size_t transition)
{
    return QString::fromStdString(patrol::whyNeverTaken(behaviour, state, transition, &level).value_or(""));
}

QStringList BehaviourAdvice::warnings(const Level& level, const Behaviour& behaviour)
{
    QStringList sentences;
    if (const std::size_t unreachable = unreachableStates(behaviour, &level).size(); unreachable > 0)
        sentences << tr("%n state(s) cannot be reached.", nullptr, static_cast<int>(unreachable));
    if (const int dead = deadTransitionCount(level, behaviour); dead > 0)
        sentences << tr("%n transition(s) cannot be taken.", nullptr, dead);
    const auto flickers = [&](const State& state) {
        const Sight sight = sensesOf(behaviour, {}, state).sight;
        return sight.keepRange.value_or(sight.range) < sight.range ||
               sight.keepAngle.value_or(sight.angle) < sight.angle;
    };
    if (std::ranges::any_of(behaviour.states, flickers))
        sentences << tr(
            "The keep range or angle is less than the sight's, so the player will flicker in and out of view.");
    return sentences;
}

} // namespace patrol::ui
