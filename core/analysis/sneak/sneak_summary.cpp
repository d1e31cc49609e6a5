#include "core/analysis/sneak/sneak_summary.h"

#include "core/analysis/length_text.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace patrol {

namespace {

std::vector<std::string> summariseWay(const SneakWay& way, const Stage& stage)
{
    std::vector<std::string> lines{
        localise("The level can be passed unnoticed in {0:.2f} s.", stage.toSeconds(way.ticks()))};
    Tick waited = 0;
    for (const Pause& wait : way.waits)
        waited += wait.to - wait.from;
    lines.push_back(way.waits.empty()
                        ? localise("The player need not wait anywhere.")
                        : localise("Waits: {0}, lasting {1:.2f} s in all.", way.waits.size(), stage.toSeconds(waited)));
    if (way.ticksCreeping > 0)
        lines.push_back(
            localise("The player creeps within earshot for {0:.2f} s.", stage.toSeconds(way.ticksCreeping)));
    if (const auto& tightest = way.tightest) {
        lines.push_back(localise("The tightest moment is at {0:.2f} s, within {1} units of the sight of {2}.",
                                 stage.toSeconds(tightest->tick), marginText(tightest->margin, stage.level().bounds),
                                 stage.level().guards[tightest->guard].name));
    }
    return lines;
}

std::string describeBlockers(const SneakReach& reach, const Level& level)
{
    if (reach.blockers.empty())
        return localise("Keeping out of sight and earshot takes longer than the time span.");
    return localise("The way is closed by {0}.", guardNames(reach.blockers, level));
}

std::string describeObstacle(const SneakReach& reach, const Level& level)
{
    switch (reach.obstacle) {
    case Obstacle::Walls:
        return localise("Walls close the way, even with no guards about.");
    case Obstacle::Time:
        return localise("The goal is too far to reach in time, even with no guards about.");
    case Obstacle::Guards:
        break;
    }
    return describeBlockers(reach, level);
}

} // namespace

std::string guardNames(std::span<const GuardIndex> guards, const Level& level)
{
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (const GuardIndex guard : guards.first(std::min(guards.size(), mostNamed)))
        names.push_back(level.guards[guard].name);
    const std::string list = fmt::format("{}", fmt::join(names, ", "));
    return names.size() < guards.size() ? localise("{0} and {1} more", list, guards.size() - names.size()) : list;
}

std::vector<std::string> summarise(const SneakReach& reach, const Stage& stage)
{
    return {describeObstacle(reach, stage.level()),
            localise("The player can get as far as {0}.", placeText(reach.nearest, stage.level().bounds))};
}

std::vector<std::string> summarise(const SneakResult& result, const Stage& stage)
{
    if (result.way)
        return summariseWay(*result.way, stage);
    if (result.reach) {
        std::vector<std::string> lines = summarise(*result.reach, stage);
        lines.insert(lines.begin(), result.tolerance == Tolerance{}
                                        ? localise("There is no unnoticed way at this cell size and time span.")
                                        : localise("There is no way with a margin of {0:g} s and a clearance of {1:g}, "
                                                   "at this cell size and time span.",
                                                   result.tolerance.margin, result.tolerance.clearance));
        return lines;
    }
    return {localise("The search gave up, so there may or may not be a way."),
            localise("Try a shorter time span or another cell size.")};
}

} // namespace patrol
