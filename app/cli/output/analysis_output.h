#pragma once

#include "core/analysis/sneak/sneak_summary.h"
#include "core/base/json.h"

#include <fmt/core.h>

#include <array>
#include <span>
#include <string>

// What the commands that analyse a level have in common.
namespace patrol::cli {

inline Json placeJson(Vec2 place)
{
    return Json::Array{place.x, place.y};
}

inline Json assumptionsJson(const Assumptions& assumed)
{
    Json json = Json::Object{{"seed", assumed.seed}, {"span", assumed.seconds}};
    if (assumed.cell > 0)
        json.set("cell", assumed.cell);
    return json;
}

inline Json guardNamesJson(std::span<const GuardIndex> guards, const Level& level)
{
    Json::Array names;
    for (const GuardIndex guard : guards)
        names.emplace_back(level.guards[guard].name);
    return names;
}

inline void addReach(Json& json, const SneakReach& reach, const Level& level)
{
    constexpr std::array obstacles{"guards", "walls", "time", "mission"};
    json.set("obstacle", obstacles[static_cast<std::size_t>(reach.obstacle)]);
    json.set("nearest", placeJson(reach.nearest));
    json.set("blockers", guardNamesJson(reach.blockers, level));
    if (reach.missingItem)
        json.set("missingItem", level.items[*reach.missingItem].name);
}

inline Json stepsJson(const SneakWay& way, const Stage& stage)
{
    constexpr std::array actions{"take", "unlock", "follow"};
    Json::Array steps;
    for (const MissionStep& step : way.steps) {
        const bool takes = step.kind == MissionStep::Kind::Take;
        steps.emplace_back(Json::Object{{"action", actions[static_cast<std::size_t>(step.kind)]},
                                        {takes ? "item" : "door", takes ? stage.level().items[step.index].name
                                                                        : stage.level().doors[step.index].name},
                                        {"seconds", stage.toSeconds(step.tick)},
                                        {"at", placeJson(step.place)},
                                        {"text", describe(step, stage)}});
    }
    return steps;
}

inline void addSearchLimits(Json& json, const Level& level, bool found)
{
    if (const std::vector<std::string> lines = searchLimits(level, found); !lines.empty())
        json.set("limits", Json::Array(lines.begin(), lines.end()));
}

inline std::string assumptionsText(const Assumptions& assumed)
{
    return fmt::format("seed {}, {:g} s, cells of {}", assumed.seed, assumed.seconds, assumed.cell);
}

inline void printAssumptions(const Assumptions& assumed)
{
    fmt::print("Assumed: {}.\n", assumptionsText(assumed));
}

} // namespace patrol::cli
