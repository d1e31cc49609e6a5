#include "core/analysis/checks/checks.h"

#include "core/analysis/checks/rules.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace patrol {

namespace {

constexpr std::array checkRules{
    checkSpawnSeen,     checkGoalUnreachable,  checkWaypointInWall,    checkWaypointUnreachable, checkOutsideBounds,
    checkRouteUnused,   checkStateUnreachable, checkGuardStuck,        checkLapNotMet,           checkMeetingDeadlock,
    checkSafeZoneSeen,  checkTimingNeeded,     checkPlayerUncatchable, checkItemUnreachable,     checkAfterCircle,
    checkLinkToNothing, checkSwitchTooShort};

} // namespace

CheckReport checkLevel(const std::shared_ptr<const Stage>& stage, const Scope& scope, const Progress& progress,
                       const AnalysisCache& cache, SearchForFixes searchForFixes)
{
    CheckReport report{.assumed = assume(*stage, scope)};
    double rulesDone = 0;
    const Progress withinRule{progress.stop, [&](double share) {
                                  progress.report((rulesDone + share) / static_cast<double>(checkRules.size()));
                              }};
    for (const auto rule : checkRules) {
        withinRule.report(0);
        std::ranges::move(rule({stage, report.assumed, withinRule, cache, searchForFixes}),
                          std::back_inserter(report.problems));
        ++rulesDone;
    }
    std::ranges::stable_sort(report.problems, {}, &Problem::severity);
    return report;
}

std::size_t countErrors(const std::shared_ptr<const Stage>& stage, const Progress& progress, const AnalysisCache& cache)
{
    const Inspection inspection{stage, assume(*stage, {}), progress, cache, SearchForFixes::No};
    std::ptrdiff_t errors = 0;
    for (const auto rule : checkRules) {
        // These two only warn, and are by far the slowest.
        if (rule != checkTimingNeeded && rule != checkSwitchTooShort)
            errors += std::ranges::count(rule(inspection), Severity::Error, &Problem::severity);
    }
    return static_cast<std::size_t>(errors);
}

void Inspection::forEachStretch(const StretchVisitor& visit) const
{
    patrol::forEachStretch(*stage, assumed, usualStretch(level()), cache, progress, visit);
}

void Inspection::forEachTrack(const std::function<void(GuardIndex, const Track&, Tick)>& visit) const
{
    forEachStretch([&](const Tracks& tracks, Tick lastTick, const Progress& within) {
        for (GuardIndex guard = 0; guard < tracks.size(); ++guard) {
            within.throwIfCancelled();
            visit(guard, *tracks[guard], lastTick);
        }
    });
}

Vec2 nearestOnRound(const Inspection& inspection, const Route& route, Vec2 place)
{
    const Level& level = inspection.level();
    double radius = Behaviour{}.radius;
    if (const auto guard = std::ranges::find(level.guards, route.name, &Guard::route); guard != level.guards.end()) {
        if (const Behaviour* behaviour = findBehaviour(level, guard->behaviour))
            radius = behaviour->radius;
    }
    const auto sound = std::ranges::find_if(route.points, [&](const Waypoint& waypoint) {
        return level.bounds.contains(waypoint.at) && !inspection.terrain().movementWalls().contains(waypoint.at);
    });
    const Vec2 from = sound == route.points.end() ? place : sound->at;
    return level.bounds.clamped(inspection.terrain().navigator(radius).approach(from, place).points.back());
}

Problem waypointProblem(std::string_view rule, const Route& route, std::size_t index, std::string message,
                        std::string fixLabel, Vec2 better)
{
    const Vec2 place = route.points[index].at;
    Problem problem{.rule = rule,
                    .culprit = route.id,
                    .subject = route.name,
                    .message = std::move(message),
                    .waypoint = index,
                    .place = place};
    const auto move = [id = route.id, index, better](Level& level) {
        if (Route* found = findById(level.routes, id); found && index < found->points.size())
            found->points[index].at = better;
    };
    if (better != place)
        problem.fix = {std::move(fixLabel), move};
    return problem;
}

} // namespace patrol
