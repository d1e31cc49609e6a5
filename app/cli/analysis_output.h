#pragma once

#include "core/analysis/scope.h"
#include "core/base/json.h"

#include <fmt/core.h>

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

inline void printAssumptions(const Assumptions& assumed)
{
    fmt::print("Assumed: seed {}, {:g} s, cells of {}.\n", assumed.seed, assumed.seconds, assumed.cell);
}

} // namespace patrol::cli
