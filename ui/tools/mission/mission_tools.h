#pragma once

#include "core/editing/geometry/doorway.h"
#include "core/editing/mission_edits.h"
#include "ui/tools/drag_tool.h"

namespace patrol::ui {

/// Places an item. A drag links it too, or says where a lure sounds.
class ItemTool : public DragTool {
    Q_OBJECT

public:
    ItemTool(const ToolContext& context, ItemRole role) : DragTool(context), m_role(role) {}

    QString hint() const override;
    void draw(const Frame& frame) const override;

private:
    void apply() override;

    ItemRole m_role;
};

/// Places a light. A drag sets its radius.
class LightTool : public DragTool {
    Q_OBJECT

public:
    using DragTool::DragTool;

    QString hint() const override;
    void draw(const Frame& frame) const override;

private:
    void apply() override;
    Light draft() const;
};

/// Hangs a door in a gap, in a doorway that it cuts, or between two places.
class DoorTool : public DragTool {
    Q_OBJECT

public:
    using DragTool::DragTool;

    QString hint() const override;
    void draw(const Frame& frame) const override;

private:
    struct Draft {
        Segment line;
        std::optional<Doorway> cut;
    };

    void apply() override;
    std::optional<Draft> draft() const;
};

/// Links an item to a door, a guard, a light or another item, or unlinks them.
class LinkTool : public DragTool {
    Q_OBJECT

public:
    using DragTool::DragTool;

    QString hint() const override;
    void draw(const Frame& frame) const override;

private:
    void apply() override;
    std::optional<MissionLink> draft() const;
    bool exists(const MissionLink& link) const;
};

} // namespace patrol::ui
