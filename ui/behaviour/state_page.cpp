#include "ui/behaviour/state_page.h"

#include "core/editing/behaviour_edits.h"
#include "ui/behaviour/behaviour_advice.h"
#include "ui/behaviour/graph/graph_geometry.h"
#include "ui/behaviour/graph/state_layout.h"
#include "ui/behaviour/state_actions.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/actions.h"
#include "ui/widgets/forms/field_form.h"
#include "ui/widgets/forms/properties_section.h"
#include "ui/widgets/forms/sense_overrides.h"
#include "ui/widgets/labels.h"

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

bool hasThreshold(const Transition& transition)
{
    if (transition.when == Condition::Suspicion)
        return transition.over || transition.under;
    return transition.when != Condition::Strayed || transition.beyond;
}

} // namespace

TransitionList::TransitionList(BehaviourFocus& focus, StateActions& actions)
    : OrderedListSection([] { return tr("Transitions"); }, tr("Transitions"), {u"#"_s, tr("When"), tr("Go to")}),
      m_focus(focus), m_actions(actions), m_hint(add(new Note(Note::Tone::Hint))),
      m_warning(add(new Note(Note::Tone::Warning)))
{
    setObjectName("transitions");
    list()->makeColumnNarrow(0, 2);
    addButtons(makeAction({"add-transition", tr("Add Transition"), tr("Add a way out of this state."), {}, "add"}, this,
                          [this] {
                              if (const auto from = m_focus.picked().state)
                                  m_actions.addTransition(*from, (*from + 1) % m_focus.behaviour().states.size());
                          }));
}

void TransitionList::refresh()
{
    const GraphPick& picked = m_focus.picked();
    const std::vector<Transition>& transitions = m_focus.behaviour().states[picked.state.value_or(0)].transitions;
    const auto cell = [transitions](int row, int column) {
        const Transition& transition = transitions[static_cast<std::size_t>(row)];
        return QStringList{QString::number(row + 1), GraphGeometry::labelText(transition), toQString(transition.go)}
            .value(column);
    };
    displayEntries(transitions.size(), cell, picked.transition);
    list()->fitColumn(1);
    m_hint->say(transitions.empty() ? tr("A guard never leaves this state.") : QString());
    m_warning->say(picked.transition ? BehaviourAdvice::whyNeverTaken(m_focus.document().level(), m_focus.behaviour(),
                                                                      *picked.state, *picked.transition)
                                     : QString());
    Section::refresh();
}

void TransitionList::chooseEntry(std::size_t index)
{
    m_focus.pick({m_focus.picked().state, index});
}

void TransitionList::removeEntry(std::size_t index)
{
    if (m_focus.picked().transition == index)
        m_actions.remove->trigger();
}

void TransitionList::moveEntry(std::size_t from, std::size_t to)
{
    const GraphPick picked = m_focus.picked();
    if (picked.transition != from || to >= m_focus.behaviour().states[*picked.state].transitions.size())
        return;
    m_focus.editGraph(tr("Reorder Transitions"), [&](Behaviour& behaviour) {
        std::vector<Transition>& transitions = behaviour.states[*picked.state].transitions;
        std::swap(transitions[from], transitions[to]);
    });
    chooseEntry(to);
}

StatePage::StatePage(BehaviourFocus& focus, StateActions& actions)
    : m_focus(focus), m_help(add(new Note(Note::Tone::Hint, tr("Click a state or a transition to edit it.\n\n"
                                                               "Double-click the background to add a state.\n\n"
                                                               "To add a transition, drag a state's + handle onto "
                                                               "another state.\n\n"
                                                               "A state tries its transitions in the order of their "
                                                               "numbers, and takes the first that holds."))))
{
    addStateSection(actions);
    for (FieldForm* form : findChildren<FieldForm*>())
        connect(&focus, &BehaviourFocus::pickChanged, form, &FieldForm::dismiss);
}

void StatePage::addStateSection(StateActions& actions)
{
    const auto assign = [this](Level& level, State& state, const Field<State>& field, const Json& value) {
        Behaviour& behaviour = *m_focus.behaviourSubject().write(level).front();
        const std::size_t index = *m_focus.picked().state;
        if (field.key != "name")
            field.set(state, value);
        else if (const auto problem = stateNameProblem(behaviour, index, value.text()))
            throw Refusal(*problem);
        else
            renameState(behaviour, index, value.text());
    };
    auto* section = add(new Section([this] { return m_focus.picked().state ? tr("State") : QString(); }, "state"));
    section->setObjectName("state-section");
    section->addButton(actions.start);
    section->add(new Form<State>(m_focus.document(), m_focus.stateSubject(), {.assign = assign, .omitted = {"node"}}));
    auto* transitions = section->add(new TransitionList(m_focus, actions));
    addTransitionForm(transitions);
    section->add(new SenseOverrides(m_focus.document(), m_focus.stateSubject()));
    section->add(new PropertiesSection(m_focus.document(), extrasOf(m_focus.stateSubject())));
}

void StatePage::addTransitionForm(Section* section)
{
    const auto assign = [this](Level& level, Transition& transition, const Field<Transition>& field,
                               const Json& value) {
        pinStates(*m_focus.behaviourSubject().write(level).front());
        field.set(transition, value);
        if (field.key != "when" && !hasThreshold(transition))
            throw Refusal(tr("This condition needs a number to compare with."));
        fitThresholds(transition);
    };
    auto* form =
        section->add(new Form<Transition>(m_focus.document(), m_focus.transitionSubject(), {.assign = assign}));
    form->setNameSource([this] {
        std::vector<std::string> names;
        for (const State& state : m_focus.behaviour().states)
            names.push_back(state.name);
        return names;
    });
}

void StatePage::refresh()
{
    m_help->setVisible(!m_focus.picked().state);
    PartColumn::refresh();
}

} // namespace patrol::ui
