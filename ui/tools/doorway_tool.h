#pragma once

#include "core/editing/geometry/doorway.h"
#include "ui/tools/tool.h"

#include <optional>

namespace patrol::ui {

/// Cuts a gap in a wall with one drag, and shows the gap beforehand.
class DoorwayTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QString hint() const override;
    void draw(const Frame& frame) const override;
    bool isBusy() const override { return m_start.has_value(); }
    void cancel() override;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    std::optional<Vec2> m_start;
    QPointF m_pixel;
    std::optional<Doorway> m_doorway;
};

} // namespace patrol::ui
