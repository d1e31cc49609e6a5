#include "ui/tools/doorway_tool.h"

#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/selection/drags.h"
#include "ui/tools/snapping.h"

namespace patrol::ui {

QString DoorwayTool::hint() const
{
    return tr("Drag across a wall to cut a doorway, or along it for a gap of that width. Esc cancels.");
}

void DoorwayTool::draw(const Frame& frame) const
{
    QPainter& painter = frame.painter;
    if (m_doorway) {
        const std::array corners = m_doorway->corners();
        const QPolygonF gap = frame.view.toScreen(corners);
        // Far enough beyond each face to cover the wall's drawn edge.
        const QPointF lip = toPoint(perpendicular(normalised(corners[1] - corners[0])) * 4);
        painter.setPen(QPen(frame.colours.selection, 1.5));
        painter.setBrush(withAlpha(frame.colours.floor, 220));
        painter.drawPolygon(QPolygonF{gap[0] - lip, gap[1] - lip, gap[2] + lip, gap[3] + lip});
        drawReadout(frame, m_pixel, tr("%1 wide").arg(shortNumber(distance(corners[0], corners[1]))));
    }
    if (m_start) {
        painter.setPen(QPen(frame.colours.selection, 1, Qt::DashLine));
        painter.drawLine(frame.view.toScreen(*m_start), m_pixel);
    }
}

void DoorwayTool::cancel()
{
    m_start.reset();
    m_doorway.reset();
}

void DoorwayTool::press(const Pointer& pointer)
{
    m_start = pointer.button == Qt::LeftButton ? std::optional(pointer.place) : std::nullopt;
    move(pointer);
}

void DoorwayTool::move(const Pointer& pointer)
{
    const LevelScene& scene = context().scene;
    m_pixel = pointer.pixel;
    m_doorway = findDoorway(context().document.level(), {m_start.value_or(pointer.place), pointer.place},
                            pickReach / scene.viewport().scale,
                            isSnapping(context(), pointer.modifiers) ? scene.overlays().gridStep : 0);
}

void DoorwayTool::release(const Pointer& pointer)
{
    if (!m_start || pointer.button != Qt::LeftButton)
        return;
    move(pointer);
    if (m_doorway)
        context().document.edit(tr("Cut Doorway"), [this](Level& level) { cutDoorway(level, *m_doorway); });
    cancel();
}

} // namespace patrol::ui
