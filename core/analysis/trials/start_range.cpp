#include "core/analysis/trials/start_range.h"

#include "core/simulation/routes/route_walk.h"
#include "core/simulation/stage_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

// Seconds.
constexpr double shortestStartRange = 60;
constexpr double longestStartRange = 600;

/// The longest that a behaviour takes to repeat itself with no player about, by its timers or its sweeps.
double idleCycleSeconds(const Behaviour& behaviour, const Guard& guard)
{
    std::vector<const State*> visited;
    double timers = 0;
    double sweep = 0;
    for (const State* state = &behaviour.states.front(); std::ranges::count(visited, state) == 0;) {
        visited.push_back(state);
        sweep = std::max(sweep, state->action == Action::Sweep ? guard.period.value_or(state->period) : 0);
        const Transition* soonest = nullptr;
        for (const Transition& transition : state->transitions) {
            const bool comesByItself = transition.when == Condition::Always || transition.when == Condition::Unseen;
            if (comesByItself && (!soonest || transition.heldFor < soonest->heldFor))
                soonest = &transition;
        }
        const auto next =
            soonest ? std::ranges::find(behaviour.states, soonest->go, &State::name) : behaviour.states.end();
        if (next == behaviour.states.end())
            break;
        timers += soonest->heldFor;
        state = &*next;
    }
    return std::max(timers, sweep);
}

} // namespace

double startRangeFor(const Stage& stage)
{
    const std::vector<Guard>& guards = stage.level().guards;
    double cycle = 0;
    for (std::size_t index = 0; index < guards.size(); ++index) {
        cycle =
            std::max(cycle, idleCycleSeconds(stage.plan().behaviour(guards[index].behaviour).behaviour, guards[index]));
        if (!guards[index].route.empty()) // A random route has no lap.
            cycle = std::max(cycle, lapSeconds(stage, index).value_or(shortestStartRange));
    }
    return cycle > 0 ? std::min(longestStartRange, cycle * std::ceil(shortestStartRange / cycle)) : 0;
}

} // namespace patrol
