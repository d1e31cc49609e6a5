#pragma once

#include "ui/tools/tool.h"

#include <optional>

namespace patrol::ui {

/// A tool that acts once, when the button is let go after a click or a drag.
class DragTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    bool isBusy() const override { return m_press.has_value(); }
    void cancel() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { m_pointer = pointer; }
    void release(const Pointer& pointer) override;

protected:
    /// While the pointer is over the canvas.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    /// Where the button went down, or else the pointer. There must be a pointer().
    const Pointer& start() const { return m_press ? *m_press : *m_pointer; }
    /// Whether the pointer has moved further from start() than a click does.
    bool isDragging() const;

private:
    virtual void apply() = 0;

    std::optional<Pointer> m_press;
    std::optional<Pointer> m_pointer;
};

} // namespace patrol::ui
