#pragma once

#include "ui/behaviour/behaviour_focus.h"

class QAction;

namespace patrol::ui {

/// The commands that change a behaviour's graph.
class StateActions : public QObject {
    Q_OBJECT

public:
    StateActions(BehaviourFocus& focus, QObject* parent);

    /// A new state opens for naming.
    void addStateAt(Vec2 place);
    /// With no state to go to, it goes to a new one at `place`.
    void addTransition(std::size_t from, std::optional<std::size_t> to, Vec2 place = {});
    /// Points the picked transition at another state.
    void redirect(std::size_t to);
    void nudge(Vec2 offset);
    void refresh();

    QAction* const add;
    QAction* const rename;
    QAction* const start;
    QAction* const remove;
    QAction* const arrange;

private:
    void nameNewState();
    void makeStarting();
    void removePicked();
    void arrangeStates();

    BehaviourFocus& m_focus;
};

} // namespace patrol::ui
