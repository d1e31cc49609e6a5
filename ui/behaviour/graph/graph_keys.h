#pragma once

#include <QObject>

#include <functional>

class QKeyEvent;

namespace patrol::ui {

class BehaviourActions;
class BehaviourFocus;
class GraphMouse;
class GraphView;
class StateActions;

/// What the keys do while the graph has the focus. They outrank the window's shortcuts, so that Delete takes the
/// selected state and not the selected guard.
class GraphKeys : public QObject {
    Q_OBJECT

public:
    GraphKeys(GraphView& view, BehaviourFocus& focus, GraphMouse& mouse, StateActions& states,
              BehaviourActions& behaviours);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty for a key that means nothing here.
    std::function<void()> commandFor(const QKeyEvent& key);
    void pickNeighbour(bool forwards);

    BehaviourFocus& m_focus;
    GraphMouse& m_mouse;
    StateActions& m_states;
    BehaviourActions& m_behaviours;
};

} // namespace patrol::ui
