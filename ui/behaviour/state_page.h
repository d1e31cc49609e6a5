#pragma once

#include "ui/widgets/forms/ordered_list_section.h"

namespace patrol::ui {

class BehaviourFocus;
class Note;
class StateActions;

/// The picked state's transitions, in the order in which they are tried.
class TransitionList : public OrderedListSection {
    Q_OBJECT

public:
    TransitionList(BehaviourFocus& focus, StateActions& actions);

    void refresh() override;

private:
    void chooseEntry(std::size_t index) override;
    void removeEntry(std::size_t index) override;
    void moveEntry(std::size_t from, std::size_t to) override;

    BehaviourFocus& m_focus;
    StateActions& m_actions;
    Note* m_hint;
    Note* m_warning;
};

/// The fields of what is picked in the graph, or how to begin if nothing is.
class StatePage : public PartColumn {
    Q_OBJECT

public:
    StatePage(BehaviourFocus& focus, StateActions& actions);

    void refresh() override;

private:
    void addStateSection(StateActions& actions);
    void addTransitionForm(Section* section);

    BehaviourFocus& m_focus;
    Note* m_help;
};

} // namespace patrol::ui
