#include "core/analysis/checks/rules.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

namespace patrol {

namespace {

void removeUnreachableState(Level& level, EntityId behaviourId, const std::string& name)
{
    Behaviour* behaviour = findById(level.behaviours, behaviourId);
    if (!behaviour || behaviour->states.front().name == name)
        return;
    std::erase_if(behaviour->states, [&](const State& state) { return state.name == name; });
    for (State& state : behaviour->states)
        std::erase_if(state.transitions, [&](const Transition& transition) { return transition.go == name; });
}

} // namespace

Problems checkStateUnreachable(const Inspection& inspection)
{
    Problems problems;
    for (const Behaviour& behaviour : inspection.level().behaviours) {
        for (const std::size_t index : unreachableStates(behaviour, &inspection.level())) {
            const std::string& name = behaviour.states[index].name;
            const auto remove = [id = behaviour.id, name](Level& level) { removeUnreachableState(level, id, name); };
            problems.push_back(
                {.rule = "state-unreachable",
                 .severity = Severity::Warning,
                 .culprit = behaviour.id,
                 .subject = behaviour.name,
                 .message = localise("Nothing leads to the state \"{0}\" of the behaviour {1}.", name, behaviour.name),
                 .fix = Fix{localise("Delete the state"), remove}});
        }
    }
    return problems;
}

} // namespace patrol
