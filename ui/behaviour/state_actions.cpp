#include "ui/behaviour/state_actions.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/graph/state_layout.h"
#include "ui/style/actions.h"

namespace patrol::ui {

StateActions::StateActions(BehaviourFocus& focus, QObject* parent)
    : QObject(parent),
      add(makeAction(
          {"add-state", tr("Add State"), tr("Add a state. A double-click on the graph does so too."), {}, "state"},
          this, [this] { addStateAt(placeForNewState(m_focus.behaviour())); })),
      rename(makeAction({"rename-state", tr("Rename State"), tr("Give the selected state another name."), {}, "rename"},
                        this)),
      start(makeAction(
          {"start-state", tr("Start in This State"), tr("Make guards start in the selected state."), {}, "start"}, this,
          [this] { makeStarting(); })),
      remove(makeAction(
          {"delete-state", tr("Delete State or Transition"), tr("Delete what is selected in the graph."), {}, "delete"},
          this, [this] { removePicked(); })),
      arrange(makeAction({"arrange-states", tr("Arrange States"), tr("Lay the graph out afresh."), {}, "arrange"}, this,
                         [this] { arrangeStates(); })),
      m_focus(focus)
{
    connect(&focus, &BehaviourFocus::pickChanged, this, &StateActions::refresh);
    connect(&focus.document(), &Document::levelChanged, this, &StateActions::refresh);
    refresh();
}

void StateActions::refresh()
{
    const GraphPick& picked = m_focus.picked();
    rename->setEnabled(picked.state.has_value());
    start->setEnabled(picked.state.value_or(0) != 0);
    remove->setEnabled(picked.transition || (picked.state && m_focus.behaviour().states.size() > 1));
}

void StateActions::addStateAt(Vec2 place)
{
    m_focus.editGraph(add->text(), [&](Behaviour& behaviour) { addState(behaviour, snappedNode(place)); });
    nameNewState();
}

void StateActions::nameNewState()
{
    m_focus.pick({m_focus.behaviour().states.size() - 1});
    rename->trigger();
}

void StateActions::addTransition(std::size_t from, std::optional<std::size_t> to, Vec2 place)
{
    m_focus.editGraph(tr("Add Transition"), [&](Behaviour& behaviour) {
        if (!to)
            addState(behaviour, snappedNode(place));
        patrol::addTransition(behaviour, from, to.value_or(behaviour.states.size() - 1));
    });
    if (!to)
        nameNewState();
    else
        m_focus.pick({from, m_focus.behaviour().states[from].transitions.size() - 1});
}

void StateActions::redirect(std::size_t to)
{
    if (const GraphPick picked = m_focus.picked(); picked.transition) {
        m_focus.editGraph(tr("Redirect Transition"), [&](Behaviour& behaviour) {
            behaviour.states[*picked.state].transitions[*picked.transition].go = behaviour.states[to].name;
        });
    }
}

void StateActions::nudge(Vec2 offset)
{
    if (const GraphPick picked = m_focus.picked(); picked.state && !picked.transition) {
        m_focus.editGraph(tr("Move State"), [&](Behaviour& behaviour) {
            std::optional<Vec2>& node = behaviour.states[*picked.state].node;
            node = snappedNode(*node + offset);
        });
    }
}

void StateActions::makeStarting()
{
    const std::size_t state = m_focus.picked().state.value_or(0);
    m_focus.editGraph(start->text(), [&](Behaviour& behaviour) { makeStartingState(behaviour, state); });
}

void StateActions::removePicked()
{
    const GraphPick picked = m_focus.picked();
    if (picked.transition) {
        m_focus.editGraph(tr("Delete Transition"), [&](Behaviour& behaviour) {
            std::vector<Transition>& transitions = behaviour.states[*picked.state].transitions;
            transitions.erase(transitions.begin() + static_cast<std::ptrdiff_t>(*picked.transition));
        });
        m_focus.pick({picked.state});
    } else if (picked.state) {
        m_focus.editGraph(tr("Delete State"), [&](Behaviour& behaviour) { removeState(behaviour, *picked.state); });
    }
}

void StateActions::arrangeStates()
{
    m_focus.editGraph(arrange->text(), [](Behaviour& behaviour) {
        for (State& state : behaviour.states)
            state.node.reset();
    });
}

} // namespace patrol::ui
