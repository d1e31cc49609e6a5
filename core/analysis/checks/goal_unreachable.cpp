#include "core/analysis/checks/rules.h"
#include "core/analysis/length_text.h"
#include "core/analysis/mission_reach.h"
#include "core/base/text.h"

namespace patrol {

Problems checkGoalUnreachable(const Inspection& inspection)
{
    const Level& level = inspection.level();
    if (!level.player || !level.goal)
        return {};

    const Goal& goal = *level.goal;
    const MissionReach reach(inspection.stage, inspection.progress);
    if (reach.canReach(goal.position, goal.radius))
        return {};

    Problem problem{.rule = "goal-unreachable", .culprit = goal.id, .subject = "goal", .place = goal.position};
    if (const std::optional<std::size_t> door = reach.doorBefore(goal.position, goal.radius)) {
        problem.message = localise("The goal is behind a locked door, and the player cannot get its key, {0}.",
                                   level.doors[*door].key);
        return {problem};
    }

    const Vec2 nearest = reach.approach(goal.position).points.back();
    problem.message = localise("The player cannot reach the goal, and gets no nearer than ({0}, {1}).",
                               coordinateText(nearest.x, level.bounds), coordinateText(nearest.y, level.bounds));
    problem.fix = Fix{localise("Move the goal within reach"), [nearest](Level& edited) {
                          if (edited.goal)
                              edited.goal->position = nearest;
                      }};
    return {problem};
}

} // namespace patrol
