#include "core/model/dead_transitions.h"

#include "core/base/text.h"

namespace patrol {

namespace {

bool neverFinishes(Action action)
{
    return action == Action::Stand || action == Action::Search || action == Action::Flee;
}

bool forestalls(const Transition& earlier, const Transition& later)
{
    return (earlier.when == later.when || earlier.when == Condition::Always) && earlier.heldFor <= later.heldFor;
}

} // namespace

std::optional<std::string> whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition)
{
    const State& from = behaviour.states[state];
    const Transition& asked = from.transitions[transition];
    if (asked.when == Condition::Hears && behaviour.hearing.range == 0)
        return localise("This is never taken, because the hearing range is 0.");
    if (asked.when == Condition::Done && neverFinishes(from.action))
        return localise("This is never taken, because this state's action never finishes. Use Always, with a time.");
    for (std::size_t earlier = 0; earlier < transition; ++earlier) {
        if (forestalls(from.transitions[earlier], asked))
            return localise("This is never taken, because transition {0} always comes first.", earlier + 1);
    }
    return std::nullopt;
}

} // namespace patrol
