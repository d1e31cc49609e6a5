#pragma once

#include "ui/document/document.h"

#include <QObject>
#include <QPoint>

#include <optional>

class QMouseEvent;

namespace patrol::ui {

class BehaviourFocus;
class GraphView;
class StateActions;

/// What the mouse does in the graph: it picks, moves and joins states, redirects arrows and pans.
class GraphMouse : public QObject {
    Q_OBJECT

public:
    GraphMouse(GraphView& view, BehaviourFocus& focus, StateActions& actions);

    bool isDragging() const { return m_drag != Drag::None; }
    /// Leaves everything as it was before the drag.
    void cancel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Pan, Move, Join, Redirect };

    void press(const QMouseEvent& event);
    void move(QPoint pixel);
    void release(QPoint pixel);
    void doubleClick(const QMouseEvent& event);
    void hover(QPointF place);
    void moveState(QPointF place);
    void showMenu(QPoint pixel);

    GraphView& m_view;
    BehaviourFocus& m_focus;
    StateActions& m_actions;
    Drag m_drag = Drag::None;
    bool m_hasMoved = false;
    QPoint m_lastPixel;
    QPointF m_grip; ///< From the pointer to the centre of the state that it drags.
    std::optional<Gesture> m_gesture;
};

} // namespace patrol::ui
