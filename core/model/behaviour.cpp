#include "core/model/behaviour.h"

#include <map>
#include <string_view>

namespace patrol {

std::vector<std::size_t> unreachableStates(const Behaviour& behaviour)
{
    std::map<std::string_view, std::size_t> unvisited;
    for (std::size_t i = 1; i < behaviour.states.size(); ++i)
        unvisited.emplace(behaviour.states[i].name, i);

    std::vector<std::size_t> open(behaviour.states.empty() ? 0 : 1, 0);
    while (!open.empty()) {
        const State& state = behaviour.states[open.back()];
        open.pop_back();
        for (const Transition& transition : state.transitions) {
            if (const auto next = unvisited.extract(transition.go))
                open.push_back(next.mapped());
            // The first transition that holds is taken, so none after this one ever is.
            if (transition.when == Condition::Always && transition.heldFor == 0)
                break;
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
