#include "ui/behaviour/graph/graph_keys.h"

#include "ui/behaviour/behaviour_actions.h"
#include "ui/behaviour/graph/graph_mouse.h"
#include "ui/behaviour/graph/graph_view.h"
#include "ui/behaviour/state_actions.h"

#include <QAction>
#include <QKeyEvent>

namespace patrol::ui {

GraphKeys::GraphKeys(GraphView& view, BehaviourFocus& focus, GraphMouse& mouse, StateActions& states,
                     BehaviourActions& behaviours)
    : QObject(&view), m_focus(focus), m_mouse(mouse), m_states(states), m_behaviours(behaviours)
{
    view.installEventFilter(this);
}

bool GraphKeys::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    // Keys also rise from the box in which a state is renamed.
    if (!isKey || static_cast<QWidget*>(watched)->window()->focusWidget() != watched)
        return false;
    const std::function<void()> command = commandFor(*static_cast<QKeyEvent*>(event));
    if (!command)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        command();
    return true;
}

std::function<void()> GraphKeys::commandFor(const QKeyEvent& key)
{
    const auto triggering = [](QAction* action) { return [action] { action->trigger(); }; };
    const auto nudging = [this](double x, double y) { return [this, x, y] { m_states.nudge({x, y}); }; };
    if (key.matches(QKeySequence::Copy))
        return triggering(m_behaviours.copy);
    if (key.matches(QKeySequence::Paste))
        return triggering(m_behaviours.paste);

    switch (key.key()) {
    case Qt::Key_Escape:
        return [this] { m_mouse.isDragging() ? m_mouse.cancel() : m_focus.pick({}); };
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return triggering(m_states.remove);
    case Qt::Key_F2:
        return triggering(m_states.rename);
    case Qt::Key_Insert:
        return triggering(m_states.add);
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        return [this, forwards = key.key() == Qt::Key_PageDown] { pickNeighbour(forwards); };
    case Qt::Key_Left:
        return nudging(-10, 0);
    case Qt::Key_Right:
        return nudging(10, 0);
    case Qt::Key_Up:
        return nudging(0, -10);
    case Qt::Key_Down:
        return nudging(0, 10);
    default:
        return {};
    }
}

void GraphKeys::pickNeighbour(bool forwards)
{
    const std::size_t count = m_focus.behaviour().states.size();
    const auto state = m_focus.picked().state;
    m_focus.pick({state ? (*state + (forwards ? 1 : count - 1)) % count : 0});
}

} // namespace patrol::ui
