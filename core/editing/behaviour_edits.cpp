#include "core/editing/behaviour_edits.h"

#include "core/base/text.h"
#include "core/editing/entity_edits.h"
#include "core/editing/links/references.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

#include <algorithm>
#include <array>
#include <utility>

namespace patrol {

namespace {

std::string unusedStateColour(const Behaviour& behaviour)
{
    constexpr std::array colours{"#3e8ef7", "#d9a800", "#e5484d", "#30a46c",
                                 "#9a6ee8", "#ff8b3d", "#d6409f", "#12a594"};
    for (const char* colour : colours) {
        if (std::ranges::none_of(behaviour.states, [&](const State& state) { return state.colour == colour; }))
            return colour;
    }
    return colours.at(behaviour.states.size() % colours.size());
}

Condition likelyCondition(const State& from, const State& to)
{
    using enum Condition;
    const bool losesInterest = isChasing(from.action) || (from.action == Action::Watch && !isChasing(to.action));
    const auto candidates =
        losesInterest ? std::array{Unseen, Done, Hears, Alarm} : std::array{Sees, Hears, Alarm, Done};
    for (const Condition candidate : candidates) {
        if (std::ranges::find(from.transitions, candidate, &Transition::when) == from.transitions.end())
            return candidate;
    }
    return Always;
}

std::optional<std::string> problemWithNewName(const std::string& name, bool isTaken)
{
    if (name.empty())
        return localise("A name cannot be empty.");
    if (isTaken)
        return localise("The name \"{0}\" is already in use.", name);
    return std::nullopt;
}

} // namespace

std::vector<std::string> behaviourNames(const Level& level)
{
    std::vector<std::string> names;
    for (const Behaviour& behaviour : builtInBehaviours())
        names.push_back(behaviour.name);
    for (const Behaviour& behaviour : level.behaviours) {
        if (!findBuiltInBehaviour(behaviour.name))
            names.push_back(behaviour.name);
    }
    return names;
}

std::string addBehaviour(Level& level, Behaviour model)
{
    model.id = noEntity;
    model.name = NamePool::of(level, NameSpace::Behaviours).take(model.name);
    return level.behaviours.emplace_back(std::move(model)).name;
}

Behaviour blankBehaviour()
{
    Behaviour behaviour;
    behaviour.name = "behaviour";
    behaviour.sight.angle = 90;
    behaviour.states.push_back({.name = "patrolling", .colour = unusedStateColour(behaviour)});
    return behaviour;
}

std::optional<std::string> behaviourNameProblem(const Level& level, const std::string& name, const std::string& newName)
{
    return problemWithNewName(newName, newName != name && findBehaviour(level, newName));
}

void renameBehaviour(Level& level, const std::string& name, const std::string& newName)
{
    if (newName == name || behaviourNameProblem(level, name, newName))
        return;
    if (Behaviour* behaviour = ownBehaviour(level, name))
        renameReferences(level, NameSpace::Behaviours, std::exchange(behaviour->name, newName), newName);
}

std::optional<std::size_t> indexOfState(const Behaviour& behaviour, std::string_view name)
{
    const State* state = findByName(behaviour.states, name);
    return state ? std::optional(static_cast<std::size_t>(state - behaviour.states.data())) : std::nullopt;
}

void addState(Behaviour& behaviour, Vec2 node)
{
    behaviour.states.push_back({.name = NamePool(behaviour.states).takeNumbered("state"),
                                .action = Action::Stand,
                                .colour = unusedStateColour(behaviour),
                                .node = node});
}

void removeState(Behaviour& behaviour, std::size_t state)
{
    if (behaviour.states.size() == 1)
        return;
    const std::string name = behaviour.states[state].name;
    behaviour.states.erase(behaviour.states.begin() + static_cast<std::ptrdiff_t>(state));
    for (State& other : behaviour.states)
        std::erase_if(other.transitions, [&](const Transition& transition) { return transition.go == name; });
}

void makeStartingState(Behaviour& behaviour, std::size_t state)
{
    const auto chosen = behaviour.states.begin() + static_cast<std::ptrdiff_t>(state);
    std::rotate(behaviour.states.begin(), chosen, chosen + 1);
}

std::optional<std::string> stateNameProblem(const Behaviour& behaviour, std::size_t state, const std::string& name)
{
    return problemWithNewName(name, indexOfState(behaviour, name).value_or(state) != state);
}

void renameState(Behaviour& behaviour, std::size_t state, const std::string& name)
{
    if (stateNameProblem(behaviour, state, name))
        return;
    const std::string oldName = std::exchange(behaviour.states[state].name, name);
    for (State& other : behaviour.states) {
        for (Transition& transition : other.transitions) {
            if (transition.go == oldName)
                transition.go = name;
        }
    }
}

void fitThresholds(Transition& transition)
{
    if (transition.when != Condition::Suspicion)
        transition.over = transition.under = std::nullopt;
    else if (!transition.over && !transition.under)
        transition.over = 1;
    constexpr double usualLeash = 15;
    transition.beyond =
        transition.when == Condition::Strayed ? transition.beyond.value_or(usualLeash) : std::optional<double>();
}

void addTransition(Behaviour& behaviour, std::size_t from, std::size_t to)
{
    State& source = behaviour.states[from];
    const Condition when = likelyCondition(source, behaviour.states[to]);
    // With no time, "always" would leave the state in the tick that entered it.
    source.transitions.push_back({when, when == Condition::Always ? 3.0 : 0.0, behaviour.states[to].name});
}

} // namespace patrol
