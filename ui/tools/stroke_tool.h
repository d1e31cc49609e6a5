#pragma once

#include "ui/tools/tool.h"

#include <optional>

namespace patrol::ui {

/// Adds something with one click or one drag.
class StrokeTool : public Tool {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { RectangleWall, Guard, Camera, Vehicle, Player, Goal };

    StrokeTool(const ToolContext& context, Kind kind);

    QString hint() const override;
    void draw(const Frame& frame) const override;
    bool isBusy() const override { return m_start.has_value(); }
    void cancel() override;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    void add(Vec2 start, const Pointer& end);
    void addRectangle(const Rect& area);
    void addGuard(Vec2 post, const Pointer& end);
    void addCamera(Vec2 post, const Pointer& end);
    double headingFrom(Vec2 post, const Pointer& end) const;

    Kind m_kind;
    std::optional<Vec2> m_start;
    std::optional<Pointer> m_pointer;
};

} // namespace patrol::ui
