#pragma once

#include "core/geometry/vec2.h"

#include <QPointF>
#include <Qt>

class QKeyEvent;

namespace patrol::ui {

struct Pointer {
    QPointF pixel;
    Vec2 place;
    Qt::MouseButton button = Qt::NoButton; ///< The one that was pressed or released.
    Qt::KeyboardModifiers modifiers;
};

/// Takes the mouse and key events that the canvas does not use for panning and zooming.
class CanvasInput {
public:
    virtual ~CanvasInput() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) = 0;
    /// Whether it takes this key just now, ahead of any shortcut.
    virtual bool wantsKey(const QKeyEvent& event) const = 0;
    virtual void keyPress(const QKeyEvent& event) = 0;
};

} // namespace patrol::ui
