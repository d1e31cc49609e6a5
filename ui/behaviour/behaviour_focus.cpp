#include "ui/behaviour/behaviour_focus.h"

#include "core/editing/behaviour_edits.h"
#include "core/editing/entity_edits.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "ui/behaviour/graph/state_layout.h"

#include <utility>

namespace patrol::ui {

BehaviourFocus::BehaviourFocus(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    const auto startAfresh = [this] {
        const Level& level = m_document.level();
        m_name.clear();
        show(level.guards.empty() ? Guard().behaviour : level.guards.front().behaviour);
    };
    connect(&document, &Document::levelReset, this, startAfresh);
    connect(&document, &Document::levelChanged, this, &BehaviourFocus::followLevel);
    startAfresh();
}

const Behaviour& BehaviourFocus::behaviour() const
{
    const Behaviour* found = findBehaviour(m_document.level(), m_name);
    return found ? *found : builtInBehaviours().front();
}

void BehaviourFocus::show(const std::string& name)
{
    if (name == m_name || !findBehaviour(m_document.level(), name))
        return;
    m_previousName = std::exchange(m_name, name);
    m_id = behaviour().id;
    m_picked = {};
    Q_EMIT switched();
    Q_EMIT pickChanged();
}

void BehaviourFocus::followLevel()
{
    const Level& level = m_document.level();
    if (const Behaviour* renamed = findById(level.behaviours, m_id))
        m_name = renamed->name;
    else if (!findBehaviour(level, m_name))
        show(findBehaviour(level, m_previousName) ? m_previousName : Guard().behaviour);
    m_id = behaviour().id;

    // A state that has moved in the list is found by its name, and one that was renamed by its place.
    GraphPick followed = m_picked;
    if (followed.state) {
        if (const auto moved = indexOfState(behaviour(), m_pickedName))
            followed.state = moved;
        else if (behaviour().states.size() != m_stateCount)
            followed = {};
    }
    pick(followed);
}

GraphPick BehaviourFocus::fitted(GraphPick pick) const
{
    const std::vector<State>& states = behaviour().states;
    if (!pick.state || *pick.state >= states.size())
        return {};
    if (pick.transition && *pick.transition >= states[*pick.state].transitions.size())
        pick.transition.reset();
    return pick;
}

void BehaviourFocus::pick(GraphPick pick)
{
    pick = fitted(pick);
    m_pickedName = pick.state ? behaviour().states[*pick.state].name : std::string();
    m_stateCount = behaviour().states.size();
    if (std::exchange(m_picked, pick) != pick)
        Q_EMIT pickChanged();
}

Change BehaviourFocus::graphChange(Edit edit) const
{
    return [name = behaviour().name, edit = std::move(edit)](Level& level) {
        const Behaviour* original = findBehaviour(level, name);
        if (!original)
            return;
        Behaviour pinned = *original;
        pinStates(pinned);
        Behaviour edited = pinned;
        edit(edited);
        if (edited != pinned && edited != *original)
            *ownBehaviour(level, name) = std::move(edited);
    };
}

void BehaviourFocus::editGraph(const QString& description, Edit edit)
{
    m_document.edit(description, graphChange(std::move(edit)));
}

Subject<Behaviour> BehaviourFocus::behaviourSubject() const
{
    return {[this](const Level&) { return std::vector{&behaviour()}; },
            [this](Level& level) { return std::vector{ownBehaviour(level, behaviour().name)}; }};
}

Subject<State> BehaviourFocus::stateSubject() const
{
    return partOf<State>(behaviourSubject(), [this](auto& behaviour) {
        return m_picked.state ? &behaviour.states.at(*m_picked.state) : nullptr;
    });
}

Subject<Transition> BehaviourFocus::transitionSubject() const
{
    return partOf<Transition>(stateSubject(), [this](auto& state) {
        return m_picked.transition ? &state.transitions.at(*m_picked.transition) : nullptr;
    });
}

} // namespace patrol::ui
