#include "core/analysis/checks/rules.h"
#include "core/analysis/length_text.h"
#include "core/base/text.h"

namespace patrol {

Problems checkGoalUnreachable(const Inspection& inspection)
{
    const Level& level = inspection.level();
    const std::optional<Vec2> start = playerStart(inspection.stage);
    if (!level.player || !level.goal || !start)
        return {};

    constexpr double rounding = 1e-6;
    const Goal& goal = *level.goal;
    const Vec2 nearest =
        inspection.terrain().navigator(level.player->radius).approach(*start, goal.position).points.back();
    if (distance(nearest, goal.position) <= goal.radius + rounding)
        return {};

    const auto moveGoal = [nearest](Level& edited) {
        if (edited.goal)
            edited.goal->position = nearest;
    };
    return {{.rule = "goal-unreachable",
             .culprit = goal.id,
             .subject = "goal",
             .message = localise("The player cannot reach the goal, and gets no nearer than ({0}, {1}).",
                                 coordinateText(nearest.x, level.bounds), coordinateText(nearest.y, level.bounds)),
             .place = goal.position,
             .fix = Fix{localise("Move the goal within reach"), moveGoal}}};
}

} // namespace patrol
