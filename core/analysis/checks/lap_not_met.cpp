#include "core/analysis/checks/rules.h"

#include "core/base/text.h"
#include "core/model/lookup.h"
#include "core/simulation/routes/schedule.h"

#include <cmath>
#include <map>

namespace patrol {

namespace {

/// The lap that the guard takes as it is, up to a whole tenth of a second, if it could keep to that one.
std::optional<double> lapThatCanBeMet(const Inspection& inspection, std::size_t guard, const Route& route,
                                      const Schedule& schedule)
{
    if (!schedule.lapSeconds)
        return std::nullopt;
    const double lap = std::ceil(schedule.longestLap * 10 - 1e-6) / 10;
    auto level = std::make_shared<Level>(inspection.level());
    findByName(level->routes, route.name)->lap = lap;
    const Stage trial(level, inspection.stage->sharedTerrain());
    const bool isMet = checkLap(trial, guard, inspection.progress)->verdict == LapCheck::Verdict::Met;
    return isMet ? std::optional(lap) : std::nullopt;
}

std::string whatHoldsUp(const Route& route)
{
    const auto meets = [](const Waypoint& point) { return !point.meet.empty(); };
    if (route.mode == RouteMode::PingPong && route.points.size() > 2) {
        const auto last = route.points.end() - 1;
        if (const auto twice = std::find_if(route.points.begin() + 1, last, meets); twice != last)
            return localise("It comes to {0} twice a lap, and waits for the others each time.", twice->meet);
    }
    if (const auto meeting = std::ranges::find_if(route.points, meets); meeting != route.points.end())
        return localise("Waiting for the others at {0} may hold it up.", meeting->meet);
    return localise("Another state or its motion holds it up.");
}

std::string whyNotMet(const Guard& guard, const Route& route, const LapCheck& check, const Schedule& schedule)
{
    if (check.verdict == LapCheck::Verdict::Irregular)
        return localise("{0} has a lap time, but no regular lap: it is random, branches or goes nowhere.", route.name);
    if (check.verdict == LapCheck::Verdict::TooShort) {
        return localise("{0} cannot walk {1} in {2:g} s, since its waits and turns alone take {3:.1f} s.", guard.name,
                        route.name, *route.lap, check.leastSeconds);
    }
    if (!schedule.lapSeconds)
        return localise("{0} is to walk {1} in {2:g} s, but never gets round.", guard.name, route.name, *route.lap);
    return localise("{0} takes {3:.1f} s for {1}, not {2:g} s.", guard.name, route.name, *route.lap,
                    *schedule.lapSeconds) +
           " " + whatHoldsUp(route);
}

Problem lapProblem(const Inspection& inspection, std::size_t guard, const Route& route, const LapCheck& check,
                   const Schedule& schedule)
{
    const std::optional<double> better = lapThatCanBeMet(inspection, guard, route, schedule);
    const auto setLap = [id = route.id, better](Level& level) {
        if (Route* found = findById(level.routes, id))
            found->lap = better;
    };
    return {.rule = "lap-not-met",
            .culprit = route.id,
            .subject = route.name,
            .message = whyNotMet(inspection.level().guards[guard], route, check, schedule),
            .place = route.points.front().at,
            .fix = Fix{better ? localise("Make the lap {0:g} s", *better) : localise("Remove the lap time"), setLap}};
}

} // namespace

Problems checkLapNotMet(const Inspection& inspection)
{
    const Level& level = inspection.level();
    std::map<std::string_view, const Route*> unreported;
    for (const Route& route : level.routes) {
        if (route.lap)
            unreported.emplace(route.name, &route);
    }
    Problems problems;
    for (std::size_t guard = 0; guard < level.guards.size(); ++guard) {
        const auto route = unreported.find(level.guards[guard].route);
        if (route == unreported.end())
            continue;
        const std::optional<LapCheck> check = checkLap(*inspection.stage, guard, inspection.progress);
        if (!check || check->verdict == LapCheck::Verdict::Met)
            continue;
        // A deadlock has a rule of its own, and is no fault of the lap's.
        if (const Schedule schedule = scheduleOf(*inspection.stage, guard, inspection.progress); !schedule.deadlocked)
            problems.push_back(lapProblem(inspection, guard, *route->second, *check, schedule));
        unreported.erase(route);
    }
    return problems;
}

} // namespace patrol
