#include "core/model/dead_transitions.h"

#include "core/base/text.h"
#include "core/model/level.h"

#include <algorithm>

namespace patrol {

namespace {

bool neverFinishes(Action action)
{
    return action == Action::Stand || action == Action::Search || action == Action::Flee;
}

bool canEverHear(const Behaviour& behaviour, const State& state, const Level* level)
{
    const auto hears = [&](const Guard& guard) { return sensesOf(behaviour, guard, state).hearing.range > 0; };
    return hears({}) || (level && std::ranges::any_of(level->guards, [&](const Guard& guard) {
                             return guard.behaviour == behaviour.name && hears(guard);
                         }));
}

/// Whether the earlier condition holds whenever the later one does.
bool isImpliedBy(const Transition& earlier, const Transition& later)
{
    if (earlier.when != later.when)
        return earlier.when == Condition::Always;
    if (later.when == Condition::Suspicion) {
        return (!later.over || (earlier.over && earlier.over <= later.over)) &&
               (!later.under || earlier.under >= later.under);
    }
    return later.when != Condition::Strayed || earlier.beyond <= later.beyond;
}

bool forestalls(const Transition& earlier, const Transition& later)
{
    return isImpliedBy(earlier, later) && earlier.heldFor <= later.heldFor;
}

} // namespace

std::optional<std::string> whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition,
                                         const Level* level)
{
    const State& from = behaviour.states[state];
    const Transition& asked = from.transitions[transition];
    if (asked.when == Condition::Hears && !canEverHear(behaviour, from, level))
        return localise("This is never taken, because the hearing range is 0.");
    if (asked.when == Condition::Sees && from.sight.range == 0)
        return localise("This is never taken, because this state's sight range is 0.");
    if (asked.when == Condition::Suspicion && !behaviour.suspicion && !asked.under && asked.over > 0)
        return localise("This is never taken, because the behaviour has no suspicion meter.");
    if (asked.when == Condition::Done && neverFinishes(from.action))
        return localise("This is never taken, because this state's action never finishes. Use Always, with a time.");
    for (std::size_t earlier = 0; earlier < transition; ++earlier) {
        if (forestalls(from.transitions[earlier], asked))
            return localise("This is never taken, because transition {0} always comes first.", earlier + 1);
    }
    return std::nullopt;
}

} // namespace patrol
