#pragma once

#include "ui/tools/picking.h"
#include "ui/tools/selection/drags.h"

#include <memory>
#include <optional>

namespace patrol::ui {

/// Selects, moves and reshapes.
class SelectTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    void draw(const Frame& frame) const override;
    bool isBusy() const override { return m_press.has_value(); }
    void cancel() override;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;

Q_SIGNALS:
    /// What was under the pointer has been selected.
    void contextMenuRequested(QPointF pixel);

private:
    /// What the button went down on. It becomes a click or a drag.
    struct Press {
        Pointer pointer;
        std::optional<Handle> handle;
        std::optional<Hit> hit;
    };

    struct Nudge {
        Vec2 shift;
        std::weak_ptr<const Level> result;
    };

    std::optional<Handle> handleAt(QPointF pixel) const;
    std::optional<Hit> hitFor(const Pointer& pointer) const;
    bool isPartOfSelection(const Hit& hit) const;
    std::unique_ptr<Drag> startDrag(const Press& press);
    void click(const Press& press);
    void hover(const Pointer& pointer);

    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
    std::optional<Handle> m_hotHandle;
    std::optional<Hit> m_hotHit;
    Nudge m_lastNudge;
};

} // namespace patrol::ui
