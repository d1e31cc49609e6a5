#include "core/base/text.h"
#include "core/tuning/tuning.h"

#include <algorithm>

namespace patrol {

std::string describe(const Tuning& tuning, const Level& level)
{
    std::string changes;
    const auto add = [&](const std::string& change) {
        changes = changes.empty() ? change : localise("{0}; {1}", changes, change);
    };
    for (const Adjustment& change : tuning.changes)
        add(describe(change, level));
    for (const std::size_t guard : tuning.removed)
        add(localise("{0} is removed", level.guards[guard].name));
    if (!tuning.leeway)
        return localise("{0}: there is then no way through", changes);
    if (!tuning.before)
        return localise("{0}: a way opens, with a leeway of {1:g} s", changes, *tuning.leeway);
    return localise("{0}: leeway {1:g} s becomes {2:g} s", changes, *tuning.before, *tuning.leeway);
}

std::string whyNotTuned(const Tuning& tuning, LeewayTarget target, const std::shared_ptr<const Stage>& stage,
                        const TuningOptions& options)
{
    const Level& level = stage->level();
    if (!level.player || !level.goal)
        return localise("Without a player and a goal there is no leeway to aim for.");
    if (!stage->terrain().navigator(level.player->radius).connected(level.player->position, level.goal->position) &&
        !tuning.leeway)
        return localise("Walls cut the player off from the goal, and no timing can change that.");
    if (level.guards.empty())
        return localise("The level has no guards to tune. Design can add some.");
    if (std::ranges::all_of(level.guards, &Guard::locked))
        return localise("Every guard is locked.");
    std::string advice = localise("Timing alone was not found to make it hard enough: it may need another guard.");
    if (tuning.leeway < target.seconds) {
        const std::optional<Tuning> removal = findRemoval(stage, options.limits, {}, {});
        advice = localise("Timing alone was not found to make it easy enough.");
        if (removal && removal->leeway > tuning.leeway)
            advice = localise("{0} If {1}.", advice, describe(*removal, level));
    }
    return options.limits.movesWaypoints ? advice : localise("{0} Letting waypoints move may help.", advice);
}

} // namespace patrol
