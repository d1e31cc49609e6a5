#include "ui/behaviour/graph/graph_mouse.h"

#include "ui/behaviour/graph/graph_view.h"
#include "ui/behaviour/graph/state_layout.h"
#include "ui/behaviour/state_actions.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <utility>

namespace patrol::ui {

GraphMouse::GraphMouse(GraphView& view, BehaviourFocus& focus, StateActions& actions)
    : QObject(&view), m_view(view), m_focus(focus), m_actions(actions)
{
    view.viewport()->installEventFilter(this);
    // The drag's state may be gone after an undo or a reload.
    const auto drop = [this] {
        m_drag = Drag::None;
        m_view.setMark(&GraphMarks::newArrow, std::nullopt);
    };
    connect(&focus, &BehaviourFocus::pickChanged, this, drop);
    connect(&focus.document(), &Document::gestureEnded, this, drop);
    connect(&focus.document().undoStack(), &QUndoStack::indexChanged, this, drop);
}

void GraphMouse::cancel()
{
    m_drag = Drag::None;
    m_gesture.reset();
    m_view.setMark(&GraphMarks::newArrow, std::nullopt);
}

bool GraphMouse::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto mouse = [event]() -> const QMouseEvent& { return *static_cast<QMouseEvent*>(event); };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(mouse());
        return true;
    case QEvent::MouseMove:
        move(mouse().position().toPoint());
        return true;
    case QEvent::MouseButtonRelease:
        release(mouse().position().toPoint());
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(mouse());
        return true;
    case QEvent::ContextMenu:
        showMenu(static_cast<QContextMenuEvent*>(event)->pos());
        return true;
    case QEvent::Leave:
        m_view.setMark(&GraphMarks::hovered, std::nullopt);
        return false;
    case QEvent::Hide:
        cancel();
        return false;
    default:
        return false;
    }
}

void GraphMouse::press(const QMouseEvent& event)
{
    cancel();
    m_view.display(m_focus.document().level(), m_focus.behaviour());
    m_lastPixel = event.position().toPoint();
    m_hasMoved = false;
    if (event.button() == Qt::MiddleButton) {
        m_drag = Drag::Pan;
        return;
    }

    const QPointF place = m_view.mapToScene(m_lastPixel);
    const GraphGeometry& graph = m_view.graph();
    const bool isOnHead = graph.isOnHead(m_focus.picked(), place);
    const auto port = isOnHead ? std::nullopt : graph.portAt(place);
    const GraphPick hit = port ? GraphPick{port} : graph.pickAt(place);
    if (event.button() == Qt::LeftButton && !isOnHead && !hit.state) {
        m_drag = Drag::Pan;
        return;
    }
    if (!isOnHead)
        m_focus.pick(hit);
    if (event.button() != Qt::LeftButton)
        return;

    const GraphPick& picked = m_focus.picked();
    if (picked.transition) {
        m_drag = Drag::Redirect;
    } else {
        m_drag = port || event.modifiers().testFlag(Qt::ShiftModifier) ? Drag::Join : Drag::Move;
        m_grip = graph.states[*picked.state].rect.center() - place;
    }
}

void GraphMouse::move(QPoint pixel)
{
    const QPointF place = m_view.mapToScene(pixel);
    hover(place);
    m_hasMoved = m_hasMoved || (pixel - m_lastPixel).manhattanLength() >= QApplication::startDragDistance() / 2;
    if (!isDragging() || !m_hasMoved)
        return;

    if (m_drag == Drag::Pan)
        m_view.panBy(pixel - std::exchange(m_lastPixel, pixel));
    else if (m_drag == Drag::Move)
        moveState(place);
    else
        m_view.setMark(&GraphMarks::newArrow, QLineF(m_view.graph().states[*m_focus.picked().state].port(), place));
}

void GraphMouse::hover(QPointF place)
{
    const auto port = m_view.graph().portAt(place);
    m_view.setMark(&GraphMarks::hovered, port ? port : m_view.graph().stateAt(place));
    const bool joins = port || m_view.marks().newArrow || m_view.graph().isOnHead(m_focus.picked(), place);
    m_view.viewport()->setCursor(joins ? Qt::CrossCursor : Qt::ArrowCursor);
}

void GraphMouse::moveState(QPointF place)
{
    if (!m_gesture)
        m_gesture.emplace(m_focus.document(), tr("Move State"));
    const Vec2 node = snappedNode({place.x() + m_grip.x(), place.y() + m_grip.y()});
    m_gesture->update(m_focus.graphChange(
        [state = *m_focus.picked().state, node](Behaviour& behaviour) { behaviour.states.at(state).node = node; }));
    // The panel's own refresh is paced, which would make the state lag behind the pointer.
    m_view.display(m_focus.document().level(), m_focus.behaviour());
}

void GraphMouse::release(QPoint pixel)
{
    if (m_drag == Drag::Pan && !m_hasMoved)
        m_focus.pick({});
    const Drag drag = m_hasMoved ? m_drag : Drag::None;
    if (drag == Drag::Move && m_gesture)
        m_gesture->commit();
    cancel();

    const QPointF place = m_view.mapToScene(pixel);
    const auto port = m_view.graph().portAt(place);
    const auto target = port ? port : m_view.graph().stateAt(place);
    if (drag == Drag::Redirect && target)
        m_actions.redirect(*target);
    // Going back to the handle, or out of the view, is a change of mind.
    if (drag == Drag::Join && port != m_focus.picked().state && m_view.viewport()->rect().contains(pixel))
        m_actions.addTransition(*m_focus.picked().state, target, {place.x(), place.y()});
}

void GraphMouse::doubleClick(const QMouseEvent& event)
{
    press(event);
    const bool isOnBackground = m_drag == Drag::Pan;
    if (event.button() != Qt::LeftButton || m_drag == Drag::Redirect)
        return;
    cancel();
    const QPointF place = m_view.mapToScene(m_lastPixel);
    if (isOnBackground)
        m_actions.addStateAt({place.x(), place.y()});
    else
        m_actions.rename->trigger();
}

void GraphMouse::showMenu(QPoint pixel)
{
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_focus.picked().state) {
        menu->addActions({m_actions.rename, m_actions.start, m_actions.remove});
    } else {
        const QPointF place = m_view.mapToScene(pixel);
        menu->addAction(m_actions.add->icon(), m_actions.add->text(), this,
                        [this, place] { m_actions.addStateAt({place.x(), place.y()}); });
        menu->addAction(m_actions.arrange);
    }
    menu->popup(m_view.viewport()->mapToGlobal(pixel));
}

} // namespace patrol::ui
