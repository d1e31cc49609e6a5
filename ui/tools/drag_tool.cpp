#include "ui/tools/drag_tool.h"

namespace patrol::ui {

void DragTool::cancel()
{
    m_press.reset();
    m_pointer.reset();
}

void DragTool::press(const Pointer& pointer)
{
    m_pointer = pointer;
    m_press = pointer.button == Qt::LeftButton ? m_pointer : std::nullopt;
}

void DragTool::release(const Pointer& pointer)
{
    if (!m_press || pointer.button != Qt::LeftButton)
        return;
    m_pointer = pointer;
    apply();
    cancel();
}

bool DragTool::isDragging() const
{
    return m_press && QLineF(m_press->pixel, m_pointer->pixel).length() > pickReach;
}

} // namespace patrol::ui
