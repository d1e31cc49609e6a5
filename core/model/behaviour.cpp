#include "core/model/behaviour.h"

#include "core/model/dead_transitions.h"

#include <map>
#include <string_view>

namespace patrol {

std::vector<std::size_t> unreachableStates(const Behaviour& behaviour, const Level* level)
{
    std::map<std::string_view, std::size_t> unvisited;
    for (std::size_t i = 1; i < behaviour.states.size(); ++i)
        unvisited.emplace(behaviour.states[i].name, i);

    std::vector<std::size_t> open(behaviour.states.empty() ? 0 : 1, 0);
    while (!open.empty()) {
        const std::size_t state = open.back();
        open.pop_back();
        const std::vector<Transition>& transitions = behaviour.states[state].transitions;
        for (std::size_t i = 0; i < transitions.size(); ++i) {
            if (unvisited.contains(transitions[i].go) && !whyNeverTaken(behaviour, state, i, level))
                open.push_back(unvisited.extract(transitions[i].go).mapped());
        }
    }

    std::vector<std::size_t> unreachable;
    for (std::size_t i = 1; i < behaviour.states.size(); ++i) {
        if (unvisited.contains(behaviour.states[i].name))
            unreachable.push_back(i);
    }
    return unreachable;
}

} // namespace patrol
