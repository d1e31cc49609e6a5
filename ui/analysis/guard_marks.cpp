#include "ui/analysis/guard_marks.h"

#include "ui/canvas/agents/agent_painting.h"

namespace patrol::ui {

void paintGuardRings(const Frame& frame, std::span<const GuardIndex> guards, const Level& level, const World& world,
                     const QPen& pen)
{
    frame.painter.setPen(pen);
    frame.painter.setBrush(Qt::NoBrush);
    for (const GuardIndex index : guards) {
        if (index >= world.guardCount())
            continue;
        // After an edit, the world may hold other guards than the answer does.
        if (const GuardView guard = world.guard(index); guard.id == level.guards[index].id) {
            const double radius = bodyRadius(guard.behaviour->radius, frame.view) + 7;
            frame.painter.drawEllipse(frame.view.toScreen(guard.position), radius, radius);
        }
    }
}

} // namespace patrol::ui
