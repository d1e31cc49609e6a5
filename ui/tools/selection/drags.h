#pragma once

#include "ui/tools/selection/handles.h"
#include "ui/tools/tool.h"

#include <memory>

namespace patrol::ui {

/// One drag of the select tool. Destroying it before finish() takes it back.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void draw(const Frame& frame) const = 0;
};

/// Moves the selection. `anchor` is the place in it that snaps.
std::unique_ptr<Drag> startMove(const ToolContext& context, const Pointer& press, Vec2 anchor);
std::unique_ptr<Drag> startHandleDrag(const ToolContext& context, const Pointer& press, Handle handle);
std::unique_ptr<Drag> startRubberBand(const ToolContext& context, const Pointer& press);

/// Shift and Ctrl both mean "as well as what is selected".
inline bool extendsSelection(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// A value beside the pointer, kept within the view.
void drawReadout(const Frame& frame, QPointF pointer, const QString& text);

} // namespace patrol::ui
