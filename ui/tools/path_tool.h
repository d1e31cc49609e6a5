#pragma once

#include "core/editing/geometry/point_edits.h"
#include "ui/tools/tool.h"

#include <optional>
#include <vector>

namespace patrol::ui {

/// Draws a route, a wall or a zone click by click, or draws on from the end of one.
class PathTool : public Tool {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Route, SolidWall, ThinWall, Zone };

    PathTool(const ToolContext& context, Kind kind, ZoneKind zoneKind = ZoneKind::Safe);

    /// The next clicks add to this open shape.
    void extend(EntityId shape, ShapeEnd end);

    QString hint() const override;
    void draw(const Frame& frame) const override;
    bool isBusy() const override { return !m_points.empty(); }
    void cancel() override;
    void followEdit() override;
    bool hasDraft() const override;
    void finishDraft() override { finish(false); }

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;

private:
    struct Extension {
        EntityId shape = noEntity;
        ShapeEnd end = ShapeEnd::Last;
        Vec2 otherEnd;
        std::size_t pointsBefore = 0;
    };

    /// The point that a click would close the shape on, if it has enough points to be closed.
    std::optional<Vec2> closingPoint() const;
    bool wouldClose(QPointF pixel) const;
    /// The corners of a zone that is being dragged out from its first point. Otherwise none.
    std::vector<Vec2> draggedRectangle() const;
    std::size_t fewestPoints() const;
    void finish(bool closed);
    void addShape(Level& level, const std::vector<Vec2>& points, bool closed) const;
    QString undoText() const;

    Kind m_kind;
    ZoneKind m_zoneKind;
    bool m_isHeld = false;
    /// While extending, the first of these is the shape's own end.
    std::vector<Vec2> m_points;
    std::optional<Extension> m_extension;
    std::optional<Pointer> m_pointer;
};

} // namespace patrol::ui
