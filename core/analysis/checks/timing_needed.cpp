#include "core/analysis/checks/rules.h"
#include "core/analysis/rating/blame.h"
#include "core/base/text.h"

#include <cmath>

namespace patrol {

namespace {

Problem warningAboutGoal(const Level& level, std::string_view rule, std::string message)
{
    return {.rule = rule,
            .severity = Severity::Warning,
            .culprit = level.goal->id,
            .subject = "goal",
            .message = std::move(message),
            .place = level.goal->position};
}

Problem tooTight(const Inspection& inspection, const std::optional<WayAtMargin>& best, LeewaySearch& search)
{
    const Level& level = inspection.level();
    Problem problem = warningAboutGoal(
        level, "way-too-tight",
        best ? localise("The way through is too tight for a person: its leeway is {0:.2f} s.", secondsOf(best->margin))
             : localise("The way through is too tight for a person: it passes within {0:g} units of being noticed.",
                        search.clearance()));
    if (const auto bottleneck = best ? bottleneckOf(*best, search) : std::nullopt) {
        problem.place = bottleneck->place;
        problem.tick = inspection.stage->toTicks(bottleneck->seconds);
        if (!bottleneck->guards.empty())
            problem.culprit = level.guards[bottleneck->guards.front()].id;
    }
    return problem;
}

/// It asks only whether the leeway is below one threshold or above the other, which is quicker than a rating.
Problems judgeTiming(const Inspection& inspection)
{
    const RatingOptions options{{defaultRatingSeconds, inspection.assumed.seed}};
    LeewaySearch search(inspection.stage, options, inspection.cache, inspection.progress);
    if (search.untimedWay()) {
        return {warningAboutGoal(inspection.level(), "no-timing-needed",
                                 localise("The goal can be walked to with no timing at all."))};
    }

    const auto enough = static_cast<MarginSteps>(std::lround(leastTightLeeway / leewayStep));
    const auto widest = search.widestPlan(enough, enough);
    if (widest && widest->margin == enough)
        return {};
    const auto best = widest ? search.prove(*widest) : std::nullopt;
    if (!best && !findSneakWay(inspection.stage, options.scope, {inspection.progress.stop}, inspection.cache).way)
        return {};
    return {tooTight(inspection, best, search)};
}

} // namespace

Problems checkTimingNeeded(const Inspection& inspection)
{
    const Level& level = inspection.level();
    if (!level.player || !level.goal || level.guards.empty())
        return {};
    // A crowd would make every check wait seconds for this one.
    constexpr Tick mostGuardTicks = 400'000;
    if (std::ssize(level.guards) * inspection.stage->toTicks(defaultRatingSeconds) > mostGuardTicks)
        return {};
    try {
        return judgeTiming(inspection);
    } catch (const AnalysisError&) {
        return {}; // A level that is too large to rate, or has too many items, can still be checked.
    }
}

} // namespace patrol
